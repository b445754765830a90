package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.validation.Split;
import dev.gramian.machines.validation.Splitter;
import dev.gramian.machines.variable.Variable;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Fits a hypernetwork, and chooses its penalty on held-out rows. With a fifth of the rows held out, the network is
 * trained along a regularisation path of falling penalties, with warm starts, while their loss improves. Training then
 * goes on from the best stage with all the rows.
 */
public final class PenaltyPath {
    private static final int FEWEST_TO_HOLD_OUT = 50;
    private static final int HOLD_ONE_IN = 5;
    private static final int MOST_HELD = 5000;
    /** With this many rows held out, one stage that is no better is no accident. With fewer, it takes two. */
    private static final int DECISIVE = 1500;

    /** A stage with more edges must lower the loss by this share to be preferred. */
    private static final double WORTHWHILE = 0.01;

    private static final int FIRST_ROUNDS = 3;
    private static final int LAST_ROUNDS = 5;
    private static final int MOST_SMOOTHINGS = 4;

    private final EdgeTrainer trainer;
    private final double[][] rows;
    private final double[] weights;
    private final RowLoss loss;
    private final Execution execution;

    /** A learned network, and the evidence for its weights. */
    public record Result(Network network, Evidence evidence) {}

    private record Stage(ElasticNet penalty, Network network, RowLoss.HeldOutLoss heldOut) {}

    private PenaltyPath(
            ConditionIndex index,
            double[][] rows,
            double[] weights,
            RowLoss loss,
            NetworkSettings settings,
            Execution execution) {
        this.rows = rows;
        this.weights = weights;
        this.loss = loss;
        this.execution = ProgressMeter.silence(execution);
        trainer = new EdgeTrainer(index, rows, loss, settings, this.execution);
    }

    /** Learns from checked rows, none of weight 0. The penalties suit weights whose mean is 1, so the weights are scaled to that. */
    public static Result fit(
            List<Variable> variables,
            Dataset<double[]> data,
            RowLoss loss,
            NetworkSettings settings,
            Execution execution) {
        double[][] rows = data.rows().toArray(new double[0][]);
        double mean = Targets.mean(data.weights());
        double[] weights =
                DoubleStream.of(data.weights()).map(weight -> weight / mean).toArray();
        return new PenaltyPath(new ConditionIndex(variables, rows, execution), rows, weights, loss, settings, execution)
                .run(data, settings.seed(), execution);
    }

    /** Learns from weighted rows, going on from the edges of an earlier network if there is one. */
    public static Result resume(
            @Nullable Network earlier,
            List<Variable> variables,
            double[][] rows,
            double[] rowWeights,
            RowLoss loss,
            NetworkSettings settings,
            Execution execution) {
        ConditionIndex index = new ConditionIndex(variables, rows, execution);
        EdgeTrainer trainer = new EdgeTrainer(index, rows, loss, settings, ProgressMeter.silence(execution));
        trainer.restart(earlier == null ? trainer.network() : earlier.translate(index), rowWeights);
        ElasticNet penalty = ElasticNet.forStream(DoubleStream.of(rowWeights).sum());
        trainer.renew(penalty, earlier == null ? LAST_ROUNDS : 2);
        return trainer.finish(penalty);
    }

    private Result run(Dataset<?> data, long seed, Execution reporting) {
        List<ElasticNet> path = ElasticNet.path(rows.length);
        ProgressMeter meter = new ProgressMeter(reporting, "Learning", path.size() + LAST_ROUNDS + 1);
        Stage best = holdOut(data, seed)
                .map(split -> search(path, split, meter))
                .orElseGet(() -> new Stage(ElasticNet.MILD, trainer.network(), new RowLoss.HeldOutLoss(0, 1)));
        meter.advanceTo(path.size());
        trainer.restart(best.network, weights);
        for (int round = 0; round < LAST_ROUNDS; round++) {
            trainer.renew(best.penalty);
            meter.advance(1);
        }
        Result last = trainer.finish(best.penalty);
        meter.advance(1);
        return new Result(last.network.scaled(best.heldOut.factor()), last.evidence);
    }

    private Stage search(List<ElasticNet> path, Split split, ProgressMeter meter) {
        int[] held = split.held();
        double[] rowWeights = new double[rows.length];
        IntStream.of(split.training()).forEach(row -> rowWeights[row] = weights[row]);
        trainer.restart(trainer.network(), rowWeights);
        Stage best = grow(path.get(0), FIRST_ROUNDS, held);
        int misses = 0;
        for (int k = 1; k < path.size() && misses < (held.length < DECISIVE ? 2 : 1); k++) {
            meter.advance(1);
            Stage stage = grow(path.get(k), 1, held);
            // While the L1 penalty keeps every edge out, the stages are all alike, and that is no reason to stop.
            boolean better = stage.heldOut.loss() < (1 - WORTHWHILE) * best.heldOut.loss();
            misses = better || stage.network.edges().isEmpty() ? 0 : misses + 1;
            best = better ? stage : best;
        }
        trainer.restart(best.network, rowWeights);
        for (int k = 0; k < MOST_SMOOTHINGS; k++) {
            Stage stage = grow(best.penalty.smoother(), 1, held);
            if (!(stage.heldOut.loss() < (1 - WORTHWHILE) * best.heldOut.loss())) {
                break;
            }
            best = stage;
        }
        return best;
    }

    private Stage grow(ElasticNet penalty, int rounds, int[] held) {
        trainer.renew(penalty, rounds);
        double[][] outputs = trainer.network()
                .applyAll(IntStream.of(held).mapToObj(row -> rows[row]).toList(), execution, UnaryOperator.identity());
        return new Stage(penalty, trainer.network(), loss.validate(outputs, held, weights));
    }

    private Optional<Split> holdOut(Dataset<?> data, long seed) {
        if (rows.length < FEWEST_TO_HOLD_OUT) {
            return Optional.empty();
        }
        if (data.groups().isPresent() || data.order().isPresent()) {
            return Splitter.atMost(HOLD_ONE_IN).split(data, seed).stream().reduce((earlier, last) -> last);
        }
        BitSet held = new BitSet();
        IntStream.of(holdOut(RandomDraws.stream(seed, -1))).forEach(held::set);
        return held.isEmpty()
                ? Optional.empty()
                : Optional.of(Split.of(
                        IntStream.range(0, rows.length)
                                .filter(row -> !held.get(row))
                                .toArray(),
                        held.stream().toArray()));
    }

    /** Takes every fifth row of each stratum, in a random order, so that a rare class keeps its few rows. */
    private int[] holdOut(RandomGenerator random) {
        int step = Math.max(HOLD_ONE_IN, rows.length / MOST_HELD);
        int[] seen = new int[loss.outputs()];
        IntStream.Builder held = IntStream.builder();
        for (int row : RandomDraws.subset(IntStream.range(0, rows.length).toArray(), rows.length, random)) {
            if (++seen[loss.stratum(row)] % step == 0) {
                held.add(row);
            }
        }
        return held.build().toArray();
    }
}
