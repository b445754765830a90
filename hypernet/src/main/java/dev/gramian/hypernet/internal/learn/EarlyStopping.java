package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.validation.Split;
import dev.gramian.machines.validation.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * Boosts a network for as many rounds as held-out rows bear out.
 *
 * <p>It finds that number by cross-validation, or on one held-out part, and then boosts afresh on all the rows. If there is
 * room, that run has more edges and smaller steps. If one part still gains when most of the edges are used up, it joins
 * the other rows instead, and the same run goes on.
 */
final class EarlyStopping {
    private static final int FEWEST_TO_HOLD_OUT = 50;

    /** The share of the rounds that a run may use before its held-out part joins it. */
    private static final double FIRST_SHARE = 0.7;

    /** The held-out loss is measured whenever the rounds have grown by this share. */
    private static final double STRETCH = 0.25;

    /** Progress is a fall in the held-out loss by this share. */
    private static final double PROGRESS = 0.002;

    /** All the rows bear out this many times the rounds that a fold does. */
    private static final double MORE_ROUNDS = 1.1;

    /** A fit has converged if its last stretch took less than this share off the loss of a constant. */
    private static final double TOLERANCE = 0.01;

    private final BinnedRows rows;
    private final RowLoss loss;
    private final double[] rowWeights;
    private final NetworkSettings settings;
    private final Schedule schedule;
    private final Execution execution;
    private final ProgressMeter meter;

    /**
     * The outcome of a search.
     *
     * @param best the best number of rounds
     * @param lastFall the share of a constant's loss that the last stretch took off the best before it
     */
    private record Stop(int best, int tried, RowLoss.HeldOutLoss heldOut, double lastFall) {}

    EarlyStopping(
            BinnedRows rows,
            RowLoss loss,
            double[] rowWeights,
            NetworkSettings settings,
            Schedule schedule,
            Execution execution) {
        this.rows = rows;
        this.loss = loss;
        this.rowWeights = rowWeights;
        this.settings = settings;
        this.schedule = schedule;
        this.execution = ProgressMeter.silence(execution);
        meter = new ProgressMeter(execution, "Learning", 2L * schedule.rounds());
    }

    /** Learns from the rows, whose classes, groups and times say how to hold some out. */
    LearnedNetwork fit(Dataset<?> data) {
        List<Split> splits = splits(data);
        double edges = (double) schedule.rounds() * schedule.batch();
        Memory.require(
                (splits.size() + 1)
                        * ((4.0 * loss.outputs() + 2 + schedule.batch() / 64.0) * rows.count() + 12 * edges),
                execution,
                "A hypernetwork of " + Numbers.count((long) edges, "edge") + " on "
                        + Numbers.count(rows.count(), "row"),
                "Or use fewer edges.");
        Execution each = execution.withThreads(Math.max(1, execution.threads() / Math.max(1, splits.size())));
        List<Booster> folds = new ArrayList<>();
        for (Split split : splits) {
            double[] weights = new double[rowWeights.length];
            IntStream.of(split.training()).forEach(row -> weights[row] = rowWeights[row]);
            folds.add(booster(weights, folds.size() + 1, each));
        }
        int most = folds.size() == 1 ? (int) (FIRST_SHARE * schedule.rounds()) : schedule.rounds();
        Stop stop = folds.isEmpty()
                ? new Stop(schedule.fewestRounds(), 0, new RowLoss.HeldOutLoss(0, 1), 0)
                : search(folds, splits, most);
        meter.advanceTo(schedule.rounds());
        Booster last;
        if (folds.size() == 1 && stop.tried == most && stop.best * (1 + 2 * STRETCH) >= most) {
            last = folds.get(0);
            last.reweigh(rowWeights);
            run(last, schedule.rounds() - most, 1);
        } else {
            last = afresh(folds, Math.min(schedule.rounds(), (int) (stop.best * MORE_ROUNDS)));
        }
        meter.advanceTo(Long.MAX_VALUE);
        return new LearnedNetwork(
                last.network().scaled(stop.heldOut.factor()),
                Evidence.of(stop.lastFall <= TOLERANCE, last.rounds(), stop.lastFall)
                        .withObjective(last.loss()));
    }

    private List<Split> splits(Dataset<?> data) {
        List<Split> all = rows.count() < FEWEST_TO_HOLD_OUT
                ? List.of()
                : Splitter.atMost(schedule.parts()).split(data, settings.seed());
        return schedule.crossValidates() || all.isEmpty() ? all : List.of(all.get(all.size() - 1));
    }

    private Booster booster(double[] weights, int stream, Execution own) {
        return new Booster(
                rows,
                loss,
                weights,
                settings.shapeFor(rows.index(), false),
                RandomDraws.stream(settings.seed(), stream),
                own);
    }

    private Booster afresh(List<Booster> folds, int rounds) {
        Booster last = booster(rowWeights, 0, execution);
        folds.forEach(fold -> last.source.learnFrom(fold.source));
        run(last, rounds, Math.min(schedule.spread(), schedule.rounds() / Math.max(1, rounds)));
        return last;
    }

    private void run(Booster booster, int rounds, int spread) {
        for (int round = 0; round < rounds; round++) {
            booster.round(schedule.batch() * spread, schedule.rate() / spread);
            meter.advance(1);
        }
    }

    private Stop search(List<Booster> folds, List<Split> splits, int most) {
        int[][] held = splits.stream().map(Split::heldOut).toArray(int[][]::new);
        Stop stop = new Stop(0, 0, validate(folds, held), 0);
        double constant = stop.heldOut.loss();
        double marked = constant;
        int patience = schedule.crossValidates() ? 3 : 2;
        for (int misses = 0; stop.tried < most && (misses < patience || stop.tried < schedule.fewestRounds()); ) {
            int stretch = Math.min(most - stop.tried, Math.max(2, (int) (stop.tried * STRETCH)));
            Parallel.run(execution, folds.size(), (f, workspace) -> {
                for (int round = 0; round < stretch; round++) {
                    folds.get(f).round(schedule.batch(), schedule.rate());
                }
            });
            meter.advance(stretch);
            int tried = stop.tried + stretch;
            RowLoss.HeldOutLoss now = validate(folds, held);
            double fall = stop.heldOut.loss() - now.loss();
            stop = fall > 0
                    ? new Stop(tried, tried, now, fall / constant)
                    : new Stop(stop.best, tried, stop.heldOut, 0);
            misses = now.loss() < (1 - PROGRESS) * marked ? 0 : misses + 1;
            marked = misses == 0 ? now.loss() : marked;
        }
        return stop;
    }

    /** Pools the rows that each fold holds out. */
    private RowLoss.HeldOutLoss validate(List<Booster> folds, int[][] held) {
        List<double[][]> parts = IntStream.range(0, held.length)
                .mapToObj(f -> folds.get(f).residuals.outputsAt(held[f]))
                .toList();
        double[][] outputs = new double[loss.outputs()][];
        Arrays.setAll(
                outputs,
                o -> MathArrays.concatenate(parts.stream().map(part -> part[o]).toArray(double[][]::new)));
        return loss.validate(
                outputs, Stream.of(held).flatMapToInt(IntStream::of).toArray(), rowWeights);
    }
}
