package dev.gramian.machines.ridge;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.SymmetricSystem;
import dev.gramian.machines.internal.Targets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Ridge on given rows and targets, in either form: it centres the targets, leaves rows out and chooses {@code λ}. */
final class RidgeProblem<T> {
    // The search for λ, in powers of ten times the form's unit.
    private static final int FIRST_POWER = -1;
    private static final int LEAST_POWER = -8;
    private static final int MOST_POWER = 6;
    private static final int PATIENCE = 2;

    /** The search leaves out at most this many rows, each in turn, so that it takes no longer on more. */
    private static final int MOST_LEFT_OUT = 4096;

    private final RidgeForm<T> form;
    private final double[][] centred;
    private final double[] means;
    private final boolean centring;
    private final Execution execution;

    /** A fit to several targets, with one function for each. */
    record Fit<T>(KernelPredictor<T> predictor, double lambda, Evidence evidence) {
        Archive store() {
            return new Archive()
                    .put("lambda", lambda)
                    .put("intercepts", predictor.offsets())
                    .put("evidence", evidence)
                    .put("functions", predictor);
        }

        static <T> Fit<T> restore(Archive archive) {
            KernelPredictor<T> predictor = archive.part("functions");
            Archive.require(archive.doubles("intercepts").length == predictor.offsets().length, "intercepts");
            return new Fit<>(predictor, archive.number("lambda"), archive.part("evidence"));
        }
    }

    /** Takes over the targets, one array for each. */
    RidgeProblem(
            RidgeForm.Factory<T> factory,
            List<? extends T> rows,
            double[][] targets,
            boolean centring,
            Execution execution) {
        this.centring = centring;
        this.execution = execution;
        centred = targets;
        means = Arrays.stream(targets)
                .mapToDouble(target -> centring ? Targets.mean(target) : 0)
                .toArray();
        for (int t = 0; t < targets.length; t++) {
            Loops.affine(centred[t], 1, -means[t], rows.size());
        }
        // Leaving a row out moves the mean. The fit to a target of ones says what that does.
        double[][] extended = Arrays.copyOf(centred, targets.length + (centring ? 1 : 0));
        if (centring) {
            extended[targets.length] = new double[rows.size()];
            Arrays.fill(extended[targets.length], 1);
        }
        form = factory.create(new ArrayList<>(rows), extended, execution);
    }

    Fit<T> fit(double lambda) {
        SymmetricSystem system = form.solve(lambda, execution);
        double[][] coefficients = Arrays.copyOf(system.solutions(), means.length);
        return new Fit<>(form.predictor(coefficients, means), lambda, system.evidence());
    }

    /** Returns the residuals of each target, with NaN where leaving a row out leaves its prediction undetermined. */
    double[][] leaveOneOut(double lambda, int[] left, Execution settings) {
        int n = centred[0].length;
        if (n < 2) {
            throw new InvalidInputException("Leaving one out needs at least 2 rows. With one row, give lambda.");
        }
        double[][] residuals = form.leaveOneOut(form.solve(lambda, settings), left, settings);
        for (int t = 0; centring && t < means.length; t++) {
            for (int i = 0; i < left.length; i++) {
                residuals[t][i] += centred[t][left[i]] / (n - 1) * residuals[means.length][i];
            }
        }
        return Arrays.copyOf(residuals, means.length);
    }

    /** Walks up and down by decades while the leave-one-out error falls, and then tries half a decade each way. */
    double bestLambda() {
        ProgressMeter meter = new ProgressMeter(execution, "Choosing lambda", MOST_POWER - LEAST_POWER + 3);
        Search search = new Search(meter);
        search.improves(FIRST_POWER);
        for (int direction : new int[] {1, -1}) {
            int misses = 0;
            for (int power = FIRST_POWER + direction;
                    misses < PATIENCE && power >= LEAST_POWER && power <= MOST_POWER;
                    power += direction) {
                misses = search.improves(power) ? 0 : misses + 1;
            }
        }
        double centre = search.bestPower;
        search.improves(centre + 0.5);
        search.improves(centre - 0.5);
        meter.advanceTo(Long.MAX_VALUE);
        return lambdaAt(search.bestPower);
    }

    private double lambdaAt(double power) {
        return Numbers.round(form.unit() * Math.pow(10, power), 2);
    }

    private final class Search {
        private final ProgressMeter meter;
        private final int[] leftOut = RandomDraws.subset(
                IntStream.range(0, centred[0].length).toArray(),
                Math.min(MOST_LEFT_OUT, centred[0].length),
                RandomDraws.stream(0, 0));
        private double bestPower = FIRST_POWER;
        private double leastError = Double.POSITIVE_INFINITY;

        Search(ProgressMeter meter) {
            this.meter = meter;
        }

        boolean improves(double power) {
            double[][] residuals = leaveOneOut(lambdaAt(power), leftOut, ProgressMeter.silence(execution));
            double error = Vectors.norm(
                    Arrays.stream(residuals).mapToDouble(Vectors::norm).toArray());
            meter.advance(1);
            boolean better = error < leastError;
            if (better) {
                leastError = error;
                bestPower = power;
            }
            return better;
        }
    }
}
