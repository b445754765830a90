package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes new edges for a network that is being learned, from rows that it fits badly and from mutations of its heavy
 * edges. Each proposal is the best of several random draws, by its estimated gain in the objective. The best proposals
 * then lose conditions for as long as that helps.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record EdgeGenerator(
        ConditionIndex index,
        double[][] rows,
        int[] variables,
        Residuals residuals,
        OrderDistribution orders,
        ElasticNet penalty) {
    private static final int TASK = 128;
    private static final int MOST_DRAWS = 6;

    /** Where any edge is let in, the best of many draws is mostly luck, unless there are this many rows for each. */
    private static final int ROWS_PER_DRAW = 3000;

    /** One fresh edge in this many is shortened. */
    private static final int SHORTENED = 40;

    /** One in this many comes from a strong edge, which finds a pattern's other parts among many idle variables. */
    private static final int INHERITED = 16;

    private static final int SIMPLIFIED = 50;

    private record Candidate(Edge edge, double gain) {}

    /** Returns edges that may lower the objective, from some number of tries. */
    List<Edge> generate(int count, Network parents, long seed, Execution execution) {
        double[] fitness = RandomDraws.cumulative(parents.weights());
        // With no L1 penalty the aim is many diverse edges, and mutations of strong ones add nothing.
        boolean selective = penalty.l1() > 0;
        int draws = selective ? MOST_DRAWS : Math.min(MOST_DRAWS, 2 + rows.length / ROWS_PER_DRAW);
        Candidate[] made = new Candidate[count];
        Parallel.run(execution, Parallel.blocks(count, TASK), (task, workspace) -> {
            RandomGenerator random = RandomDraws.stream(seed, task);
            ToDoubleFunction<Edge> gain = residuals.gains(penalty);
            int[] pool = variables.clone();
            for (int k = task * TASK; k < Math.min(count, (task + 1) * TASK); k++) {
                boolean inherit = k % INHERITED == 1 && fitness.length > 0 && selective;
                for (int draw = 0; draw < draws; draw++) {
                    Edge edge = inherit
                            ? vary(parents.edges().get(RandomDraws.index(fitness, random)), pool, random)
                            : sample(pool, random);
                    double value = orders.allows(edge.size()) ? gain.applyAsDouble(edge) : Double.NEGATIVE_INFINITY;
                    made[k] = draw == 0 || value > made[k].gain ? new Candidate(edge, value) : made[k];
                }
            }
        });
        Arrays.sort(made, Comparator.comparingDouble(Candidate::gain).reversed());
        Parallel.run(
                execution,
                selective ? Parallel.blocks(count, SHORTENED) : 0,
                (k, workspace) -> made[k] = shorten(made[k]));
        return Stream.concat(
                        selective ? simplifications(parents) : Stream.empty(),
                        Stream.of(made).filter(candidate -> candidate.gain > 0).map(Candidate::edge))
                .toList();
    }

    /** Returns the heaviest edges, less one condition each. These gain little, but are cheaper, and so can take over. */
    private Stream<Edge> simplifications(Network parents) {
        return parents.heaviest(SIMPLIFIED)
                .mapToObj(parents.edges()::get)
                .filter(edge -> orders.allows(edge.size() - 1))
                .flatMap(edge -> IntStream.range(0, edge.size()).mapToObj(edge::without));
    }

    private Edge sample(int[] pool, RandomGenerator random) {
        int row = residuals.drawRow(random);
        return index.sample(
                rows[row], RandomDraws.subset(pool, orders.draw(random), random), residuals.wanted(row), random);
    }

    /** Samples another row on the parent's variables, or adds a condition in place of any on the same variable. */
    private Edge vary(Edge parent, int[] pool, RandomGenerator random) {
        int row = residuals.drawRow(random);
        if (random.nextInt(2) == 0) {
            int[] same =
                    IntStream.of(parent.conditions()).map(index::variableOf).toArray();
            return index.sample(rows[row], same, residuals.wanted(row), random);
        }
        int[] chosen = RandomDraws.subset(pool, 1, random);
        Edge added = index.sample(rows[row], chosen, parent.output(), random);
        for (int condition : parent.conditions()) {
            if (index.variableOf(condition) != chosen[0]) {
                added = added.with(condition);
            }
        }
        return added;
    }

    private Candidate shorten(Candidate start) {
        ToDoubleFunction<Edge> gain = residuals.gains(penalty);
        Candidate best = start;
        for (int k = start.edge.size() - 1; k >= 0 && orders.allows(best.edge.size() - 1); k--) {
            Edge shorter = best.edge.without(k);
            double value = gain.applyAsDouble(shorter);
            best = value >= best.gain ? new Candidate(shorter, value) : best;
        }
        return best;
    }
}
