package dev.gramian.machines.svm;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.smo.DualProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The one-class SVM: minimise {@code ½ΣΣβᵢβⱼk(xᵢ, xⱼ)} subject to {@code 0 ≤ βᵢ ≤ 1} and {@code Σβᵢ = νn}. At most a
 * share {@code ν} of the training rows are outliers, and at least that share are support vectors. It is immutable.
 *
 * @param <T> the type of the inputs
 */
public final class OneClassSvm<T> {
    /** The decision values grow with the weights, and doubles can't settle large ones to a small absolute tolerance. */
    private static final double LARGE_WEIGHTS = 100;

    private final Kernel<T> kernel;
    private final double nu;
    private final SolverLimits limits;

    private OneClassSvm(Kernel<T> kernel, double nu, SolverLimits limits) {
        this.kernel = kernel;
        this.nu = nu;
        this.limits = limits;
    }

    /**
     * {@return the learner with a {@code ν} of 0.1 and a tolerance of 1e-3}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> OneClassSvm<T> of(Kernel<T> kernel) {
        return new OneClassSvm<>(Objects.requireNonNull(kernel, "kernel"), 0.1, SolverLimits.DEFAULTS);
    }

    /**
     * {@return this learner with another share of outliers}
     *
     * @param nu above 0 and at most 1
     * @throws InvalidInputException if it isn't
     */
    public OneClassSvm<T> withNu(double nu) {
        return new OneClassSvm<>(
                kernel, Require.that(nu > 0 && nu <= 1, "The one-class SVM's nu", "above 0 and at most 1", nu), limits);
    }

    /**
     * {@return this learner with another stopping tolerance} It is scaled by {@code νn·k(x, x)} if that is below 1.
     *
     * @param tolerance the largest violation of the KKT conditions that is accepted, above 0 and at most 1
     * @throws InvalidInputException if it is out of range
     */
    public OneClassSvm<T> withTolerance(double tolerance) {
        return new OneClassSvm<>(kernel, nu, limits.withTolerance(tolerance));
    }

    /**
     * {@return this learner with another cap on the solver, as {@link Svm#withMaxIterations} sets}
     *
     * @param iterations at least 1
     * @throws InvalidInputException if it is out of range
     */
    public OneClassSvm<T> withMaxIterations(long iterations) {
        return new OneClassSvm<>(kernel, nu, limits.withMaxIterations(iterations));
    }

    /**
     * {@return this learner with a budget for cached kernel rows, as {@link Svm#withCacheBytes} sets}
     *
     * @param bytes at least 0
     * @throws InvalidInputException if it is out of range
     */
    public OneClassSvm<T> withCacheBytes(long bytes) {
        return new OneClassSvm<>(kernel, nu, limits.withCacheBytes(bytes));
    }

    /**
     * {@return a model fitted with the default execution}
     *
     * @param rows the inputs, at least one
     */
    public OneClassSvmModel<T> fit(List<? extends T> rows) {
        return fit(rows, Execution.defaults());
    }

    /**
     * {@return a model of where some rows lie}
     *
     * @param rows the inputs, at least one
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit; the message says which
     */
    public OneClassSvmModel<T> fit(List<? extends T> rows, Execution execution) {
        Require.atLeast("The number of rows", rows.size(), 1);
        return fit(Dataset.of(rows), execution);
    }

    /**
     * {@return a model fitted to a data set with the default execution}
     *
     * @param data the rows
     */
    public OneClassSvmModel<T> fit(Dataset<? extends T> data) {
        return fit(data, Execution.defaults());
    }

    /**
     * {@return a model of where a data set's rows lie} A row's weight is the bound on its {@code βᵢ}, so {@code ν} is a share of the weight.
     *
     * @param data the rows
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit; the message says which
     */
    public OneClassSvmModel<T> fit(Dataset<? extends T> data, Execution execution) {
        Node<T> node = Nodes.of(kernel);
        List<T> inputs = new ArrayList<>(data.rows());
        Inputs.check(node, inputs);
        double[] weights = data.weights();
        int[] used = IntStream.range(0, weights.length)
                .filter(row -> weights[row] > 0)
                .toArray();
        int n = used.length;
        double[] bounds = Vectors.pick(weights, used);
        double sum = nu * DoubleStream.of(bounds).sum();
        double[] start = new double[n];
        double before = 0;
        for (int i = 0; i < n; before += bounds[i++]) {
            start[i] = nu == 1 ? bounds[i] : Math.max(0, Math.min(bounds[i], sum - before));
        }
        DualProblem problem = new DualProblem(used, new double[n], new double[n], bounds).startingAt(start);
        double size = sum * Targets.mean(Inputs.diagonal(node, inputs), weights);
        double unit = size > 0 && size < 1 ? size : Math.max(1, Math.min(size, sum / nu / n / LARGE_WEIGHTS));
        return new OneClassSvmModel<>(
                node, inputs, limits.solve(node, inputs, problem, unit, execution), limits.tolerance() * unit);
    }
}
