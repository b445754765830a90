package dev.gramian.machines.ridge;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.validation.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses ridge's {@code λ} among the half powers of ten times the form's unit. Where trials are cheap it walks widely.
 * Otherwise it starts from the choice for a quarter of the rows, and goes on only while the error falls. Rows in groups or in time are held out in
 * folds that respect those, where other rows are left out one by one.
 */
final class LambdaSearch<T> {

    /** A trial scores at most this many rows, so that it takes no longer on more. */
    private static final int MOST_LEFT_OUT = 4096;

    /** Too few rows to take a quarter of, whatever the memory budget. */
    private static final int FEW_ROWS = 100;
    /** Up to this many rows, every fold of their groups or times is scored. Beyond it, one is enough. */
    private static final int ALL_FOLDS = 1000;

    /** A costly trial is solved to a residual of this share of the error that it should find. */
    private static final double ROUGHNESS = 0.01;

    /** A costly search stops at a step that lowers the error by less than this share. */
    private static final double FLAT = 1e-4;

    /** An error within this share of the least is nearly as good. */
    private static final double NEARLY = 2e-3;

    private final RidgeProblem<T> problem;
    private final ProgressMeter meter;
    private final Map<Double, Double> errors = new HashMap<>();
    private double bestPower = LambdaPowers.FIRST;

    /** As a share of the targets' size. */
    private double leastError = Double.POSITIVE_INFINITY;

    private LambdaSearch(RidgeProblem<T> problem, ProgressMeter meter) {
        this.problem = problem;
        this.meter = meter;
    }

    static <T> double choose(RidgeProblem<T> problem, Execution execution) {
        ProgressMeter meter =
                new ProgressMeter(execution, "Choosing lambda", 2L * (LambdaPowers.MOST - LambdaPowers.LEAST));
        LambdaSearch<T> search = new LambdaSearch<>(problem, meter);
        search.run();
        meter.advanceTo(Long.MAX_VALUE);
        return search.lambdaAt(search.bestPower);
    }

    /** Returns the rows that are left out, each in turn. */
    static int[] leftOut(int rows) {
        return sample(rows, Math.min(MOST_LEFT_OUT, rows), 0);
    }

    /** Returns the rows that aren't among some in ascending order. */
    static int[] others(int[] some, int rows) {
        return IntStream.range(0, rows)
                .filter(row -> Arrays.binarySearch(some, row) < 0)
                .toArray();
    }

    private static int[] sample(int rows, int count, int stream) {
        return IntStream.of(
                        RandomDraws.subset(IntStream.range(0, rows).toArray(), count, RandomDraws.stream(0, stream)))
                .sorted()
                .toArray();
    }

    private double lambdaAt(double power) {
        return LambdaPowers.lambda(problem.form().unit(), power);
    }

    /** Where λ is too small to matter the error has no slope to follow, so the next search starts above any such plateau. */
    private double largestNearlyBest() {
        return errors.entrySet().stream()
                .filter(tried -> tried.getValue() <= (1 + NEARLY) * leastError)
                .mapToDouble(Map.Entry::getKey)
                .max()
                .orElse(bestPower);
    }

    private void run() {
        int n = problem.size();
        int[] left = leftOut(n);
        RidgeForm.TrialCost cost = problem.form().trialCost();
        List<Split> splits = problem.splits();
        if (cost == RidgeForm.TrialCost.CHEAP || n <= FEW_ROWS) {
            if (splits.isEmpty()) {
                walk(new Scoring(left, lambda -> problem.leaveOneOut(lambda, left, 0)));
            } else {
                holdOut(n <= ALL_FOLDS ? splits : splits.subList(splits.size() - 1, splits.size()), 0, this::walk);
            }
            return;
        }
        LambdaSearch<T> pilot;
        try (RidgeProblem<T> quarter = problem.part(sample(n, n / 4, 1))) {
            pilot = new LambdaSearch<>(quarter, meter);
            pilot.run();
        }
        // A few rows may show no signal where all of them do, and from a huge λ the error has no slope to follow.
        double start = Math.min(0, pilot.largestNearlyBest());
        double tolerance = ROUGHNESS * Math.min(1, pilot.leastError);
        if (cost == RidgeForm.TrialCost.COSTLY && splits.isEmpty()) {
            descend(start, new Scoring(left, lambda -> problem.leaveOneOut(lambda, left, tolerance)));
            return;
        }
        int[] held = sample(n, Math.min(MOST_LEFT_OUT, n / 5), 2);
        Split split = splits.isEmpty() ? Split.of(others(held, n), held) : splits.get(splits.size() - 1);
        holdOut(List.of(split), tolerance, scoring -> descend(start, scoring));
    }

    /** Runs a search that scores by the held-out rows of some folds. */
    private void holdOut(List<Split> splits, double tolerance, Consumer<Scoring> search) {
        List<RidgeProblem<T>> parts = new ArrayList<>();
        try {
            splits.forEach(split -> parts.add(problem.part(split.training())));
            int[] held = splits.stream()
                    .flatMapToInt(split -> IntStream.of(split.heldOut()))
                    .toArray();
            search.accept(new Scoring(held, lambda -> {
                try {
                    return IntStream.range(0, parts.size())
                            .mapToObj(k -> problem.residuals(
                                    parts.get(k).fit(lambda, tolerance),
                                    splits.get(k).heldOut()))
                            .flatMap(Stream::of)
                            .toArray(double[][]::new);
                } catch (TooLargeException tooSlow) {
                    // There is no room for a factor, and conjugate gradients can't reach so small a λ.
                    return new double[][] {{Double.POSITIVE_INFINITY}};
                }
            }));
        } finally {
            parts.forEach(RidgeProblem::close);
        }
    }

    /** Walks up and down by decades while the error falls, and then tries half a decade each way. */
    private void walk(Scoring scoring) {
        LambdaPowers.walk(power -> scoring.gain(power) > 0);
    }

    /** Follows the error downhill by half decades, from the first power that has one. */
    private void descend(double from, Scoring scoring) {
        double start = from;
        while (scoring.gain(start) == 0 && start < LambdaPowers.MOST) {
            start++;
        }
        for (double step : new double[] {-0.5, 0.5}) {
            double power = start + step;
            while (power >= LambdaPowers.LEAST && power <= LambdaPowers.MOST && scoring.gain(power) > FLAT) {
                power += step;
            }
            if (power != start + step) {
                return;
            }
        }
    }

    /** Scores values of {@code λ} by the residuals on some rows. */
    private final class Scoring {
        private final DoubleFunction<double[][]> residuals;
        private final double size;

        Scoring(int[] rows, DoubleFunction<double[][]> residuals) {
            this.residuals = residuals;
            size = Math.max(Double.MIN_NORMAL, norm(problem.targets(rows)));
        }

        /** Tries a power, and returns the share by which it lowers the least error so far, or 0. */
        double gain(double power) {
            double error = norm(residuals.apply(lambdaAt(power))) / size;
            meter.advance(1);
            errors.put(power, error);
            if (!(error < leastError)) {
                return 0;
            }
            double gain = Math.max(Double.MIN_VALUE, 1 - error / leastError);
            leastError = error;
            bestPower = power;
            return gain;
        }
    }

    private static double norm(double[][] vectors) {
        return Vectors.norm(Stream.of(vectors).mapToDouble(Vectors::norm).toArray());
    }
}
