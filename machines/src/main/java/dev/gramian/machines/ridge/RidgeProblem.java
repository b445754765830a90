package dev.gramian.machines.ridge;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import dev.gramian.machines.validation.Split;
import dev.gramian.machines.validation.Splitter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ridge on given rows and targets, in either form: it centres the targets, fits, and leaves rows out. Closing it frees its matrices. */
final class RidgeProblem<T> implements AutoCloseable {
    private static final int FOLDS = 5;

    private final RidgeForm.Factory<T> factory;
    private final Dataset<? extends T> data;
    private final double[] weights;
    private final double[] roots;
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

    /** Takes over the targets, one array for each. No weight is 0. */
    RidgeProblem(
            RidgeForm.Factory<T> factory,
            Dataset<? extends T> data,
            double[][] targets,
            boolean centring,
            Execution execution) {
        this.factory = factory;
        this.data = data;
        weights = data.weights();
        roots = DoubleStream.of(weights).map(Math::sqrt).toArray();
        this.centring = centring;
        this.execution = execution;
        centred = targets;
        means = Arrays.stream(targets)
                .mapToDouble(target -> centring ? Targets.mean(target, weights) : 0)
                .toArray();
        for (int t = 0; t < targets.length; t++) {
            Loops.affine(centred[t], 1, -means[t], data.rowCount());
        }
        // Leaving a row out moves the mean. The fit to a target of ones says what that does.
        double[][] extended = Arrays.copyOf(
                data.isWeighted() ? targets(IntStream.range(0, size()).toArray()) : centred,
                targets.length + (centring ? 1 : 0));
        if (centring) {
            extended[targets.length] = roots;
        }
        form = factory.create(
                ComputedRows.copyOf(data.rows()), roots, extended, execution.withProgress((work, done, total) -> {
                    if (!searching) {
                        execution.progress().update(work, done, total);
                    }
                }));
    }

    int size() {
        return data.rowCount();
    }

    /** Returns the folds that the rows' groups or times call for. There are none if any row may be left out by itself. */
    List<Split> splits() {
        return data.groups().isEmpty() && data.times().isEmpty()
                ? List.of()
                : Splitter.atMost(FOLDS).split(data, 0);
    }

    RidgeForm<T> form() {
        return form;
    }

    /** Returns the problem on some of the rows, with the targets as they are centred here. It reports no progress. */
    RidgeProblem<T> part(int[] some) {
        return new RidgeProblem<>(
                factory, data.select(some), Vectors.pick(centred, some), centring, ProgressMeter.silence(execution));
    }

    /** Returns the centred targets of some rows, each times the root of its weight, as all residuals are. */
    double[][] targets(int[] some) {
        double[][] targets = Vectors.pick(centred, some);
        double[] factors = Vectors.pick(roots, some);
        Stream.of(targets).forEach(target -> Loops.multiply(target, factors, some.length));
        return targets;
    }

    /** Fits to a given residual, or in full if that is 0. */
    Fit<T> fit(double lambda, double tolerance) {
        SymmetricSystem system = form.solve(lambda, means.length, tolerance);
        return new Fit<>(form.predictor(system.solutions(), means), lambda, system.evidence());
    }

    /** Returns the residuals of each target on some rows, under a fit to a {@link #part} that lacks them. */
    double[][] residuals(Fit<T> fit, int[] held) {
        double[][] residuals = targets(held);
        fit.predictor().stream(Subset.copy(data.rows(), held), ProgressMeter.silence(execution), (outputs, i) -> {
            for (int t = 0; t < outputs.length; t++) {
                residuals[t][i] -= roots[held[i]] * outputs[t];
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
        double total = DoubleStream.of(weights).sum();
        for (int t = 0; centring && t < means.length; t++) {
            for (int i = 0; i < left.length; i++) {
                residuals[t][i] += centred[t][left[i]] / (total / weights[left[i]] - 1) * residuals[means.length][i];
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
