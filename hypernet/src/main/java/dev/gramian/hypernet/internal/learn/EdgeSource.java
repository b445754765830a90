package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.Edge;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes batches of new edges for a network, on all threads, and learns which variables and parents are fruitful. */
final class EdgeSource {
    /** The edges that one task makes. */
    private static final int TASK = 4;

    /** One edge in this many comes from the best of the last batch, up to a limit. */
    private static final int INHERITED = 8;

    private static final int MOST_INHERITED = 4;

    private final Residuals residuals;
    private final VariableOdds odds;
    private final EdgeShape shape;
    private final EdgeGrower.Style style;
    private final RandomGenerator random;
    private final Execution execution;
    private final GradientSample[] samples;
    private @Nullable Edge parent;

    /** The edge that has gained most so far. */
    private EdgeGrower.@Nullable Grown bestSoFar;

    EdgeSource(
            Residuals residuals, EdgeShape shape, EdgeGrower.Style style, RandomGenerator random, Execution execution) {
        this.residuals = residuals;
        this.shape = shape;
        this.style = style;
        this.random = random;
        this.execution = execution;
        odds = new VariableOdds(residuals.rows.index());
        samples = new GradientSample[residuals.loss.outputs()];
    }

    /** Takes over what another source has learned of the variables, and its best edge as a parent. */
    void learnFrom(EdgeSource other) {
        odds.record(other.odds);
        odds.update();
        bestSoFar = bestSoFar == null || (other.bestSoFar != null && other.bestSoFar.gain() > bestSoFar.gain())
                ? other.bestSoFar
                : bestSoFar;
        parent = bestSoFar == null ? null : bestSoFar.edge();
    }

    /** Gives the next batch a parent. */
    void suggest(Edge edge) {
        parent = edge;
    }

    /** Draws the rows that the next edges are grown on, for each output. The residuals must be up to date. */
    void resample(int rows, double ridge) {
        double[] starts =
                DoubleStream.generate(random::nextDouble).limit(samples.length).toArray();
        Parallel.run(
                execution,
                samples.length,
                (o, workspace) -> samples[o] = GradientSample.draw(residuals, o, rows, ridge, starts[o]));
    }

    /** Returns at most some number of edges, which are shared among the outputs by their need. */
    List<EdgeGrower.Grown> grow(int count) {
        double[] demands = RandomDraws.cumulative(
                Stream.of(samples).mapToDouble(GradientSample::demand).toArray());
        if (odds.count() == 0 || !(demands[demands.length - 1] > 0)) {
            return List.of();
        }
        long seed = random.nextLong();
        Edge inherited = parent;
        EdgeGrower[] growers = new EdgeGrower[Parallel.blocks(count, TASK)];
        EdgeGrower.@Nullable Grown[] made = new EdgeGrower.Grown[count];
        Parallel.run(execution, growers.length, (task, workspace) -> {
            RandomGenerator own = RandomDraws.stream(seed, task);
            growers[task] = grower(RandomDraws.index(demands, own), own);
            for (int k = task * TASK; k < Math.min(count, (task + 1) * TASK); k++) {
                made[k] = inherited != null && k % INHERITED == 1 && k < MOST_INHERITED * INHERITED
                        ? growers[task].inherit(inherited)
                        : growers[task].grow();
            }
        });
        for (EdgeGrower grower : growers) {
            odds.record(grower.tries, grower.gains);
        }
        odds.update();
        List<EdgeGrower.Grown> grown = Stream.of(made).filter(Objects::nonNull).toList();
        grown.stream().max(Comparator.comparingDouble(EdgeGrower.Grown::gain)).ifPresent(best -> {
            parent = best.edge();
            bestSoFar = bestSoFar == null || best.gain() > bestSoFar.gain() ? best : bestSoFar;
        });
        return grown;
    }

    /** Returns the best form of an edge that changes of one condition reach, if it gains anything. */
    Optional<EdgeGrower.Grown> refine(Edge edge) {
        return Optional.ofNullable(grower(edge.output(), random).refine(edge));
    }

    private EdgeGrower grower(int output, RandomGenerator own) {
        return new EdgeGrower(residuals.rows, samples[output], shape, odds, style, own);
    }
}
