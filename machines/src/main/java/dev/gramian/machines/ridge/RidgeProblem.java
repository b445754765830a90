package dev.gramian.machines.ridge;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Folds;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.SymmetricSystem;
import dev.gramian.machines.internal.Targets;
import java.util.Arrays;
import java.util.List;

/** Ridge on given rows and targets, in either form: it centres the targets, fits, and leaves rows out. Closing it frees its matrices. */
final class RidgeProblem<T> implements AutoCloseable {
    private final RidgeForm.Factory<T> factory;
    private final List<T> rows;
    private final RidgeForm<T> form;
    private final double[][] centred;
    private final double[] means;
    private final boolean centring;
    private final Execution execution;

    /** The trials of a search report no progress of their own. */
    private volatile boolean searching;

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
        this.factory = factory;
        this.rows = ComputedRows.copyOf(rows);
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
        form = factory.create(this.rows, extended, execution.withProgress((work, done, total) -> {
            if (!searching) {
                execution.progress().update(work, done, total);
            }
        }));
    }

    int size() {
        return rows.size();
    }

    RidgeForm<T> form() {
        return form;
    }

    /** Returns the problem on some of the rows, with the targets as they are centred here. It reports no progress. */
    RidgeProblem<T> part(int[] some) {
        return new RidgeProblem<>(
                factory,
                Folds.pick(rows, some),
                Vectors.pick(centred, some),
                centring,
                ProgressMeter.silence(execution));
    }

    /** Returns the centred targets of some rows. */
    double[][] targets(int[] some) {
        return Vectors.pick(centred, some);
    }

    /** Fits to a given residual, or in full if that is 0. */
    Fit<T> fit(double lambda, double tolerance) {
        SymmetricSystem system = form.solve(lambda, means.length, tolerance);
        return new Fit<>(form.predictor(system.solutions(), means), lambda, system.evidence());
    }

    /** Returns the residuals of each target on some rows, under a fit to a {@link #part} that lacks them. */
    double[][] residuals(Fit<T> fit, int[] held) {
        double[][] residuals = targets(held);
        fit.predictor().stream(Folds.pick(rows, held), ProgressMeter.silence(execution), (outputs, i) -> {
            for (int t = 0; t < outputs.length; t++) {
                residuals[t][i] -= outputs[t];
            }
        });
        return residuals;
    }

    /** Returns the residuals of each target, with NaN where leaving a row out leaves its prediction undetermined. */
    double[][] leaveOneOut(double lambda, int[] left, double tolerance) {
        int n = size();
        if (n < 2) {
            throw new InvalidInputException("Leaving one out needs at least 2 rows. With one row, give lambda.");
        }
        double[][] residuals = form.leaveOneOut(lambda, left, tolerance);
        for (int t = 0; centring && t < means.length; t++) {
            for (int i = 0; i < left.length; i++) {
                residuals[t][i] += centred[t][left[i]] / (n - 1) * residuals[means.length][i];
            }
        }
        return Arrays.copyOf(residuals, means.length);
    }

    double bestLambda() {
        searching = true;
        double lambda = LambdaSearch.choose(this, execution);
        searching = false;
        return lambda;
    }

    @Override
    public void close() {
        form.close();
    }
}
