package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.smo.DualProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * ε-regression: minimise {@code ½‖f‖² + C·Σ max(0, |yᵢ − f(xᵢ) − b| − ε)}. Both {@code C} and {@code ε} are in the
 * targets' units. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class Svr<T> implements RegressionLearner<T> {
    /** Doubles can't settle large targets to a small absolute tolerance. */
    private static final double LARGE_TARGETS = 1e6;

    private final ConditionalKernel<T> kernel;
    private final double cost;
    private final double epsilon;
    private final SolverLimits limits;

    private Svr(ConditionalKernel<T> kernel, double cost, double epsilon, SolverLimits limits) {
        this.kernel = kernel;
        this.cost = cost;
        this.epsilon = epsilon;
        this.limits = limits;
    }

    /**
     * {@return the learner with a cost of 10, an {@code ε} of 0.1 and a tolerance of 1e-3}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> Svr<T> of(ConditionalKernel<T> kernel) {
        return new Svr<>(Objects.requireNonNull(kernel, "kernel"), 10, 0.1, SolverLimits.DEFAULTS);
    }

    /**
     * {@return this learner with another cost}
     *
     * @param cost {@code C > 0}
     * @throws InvalidInputException if it isn't positive and finite
     */
    public Svr<T> withCost(double cost) {
        return new Svr<>(kernel, Require.positive("The SVR's cost", cost), epsilon, limits);
    }

    /**
     * {@return this learner with another tube}
     *
     * @param epsilon the largest error that costs nothing, at least 0
     * @throws InvalidInputException if it isn't, or isn't finite
     */
    public Svr<T> withEpsilon(double epsilon) {
        return new Svr<>(kernel, cost, Require.nonNegative("The SVR's epsilon", epsilon), limits);
    }

    /**
     * {@return this learner with another stopping tolerance} It is in the targets' units. It is scaled to the
     * targets when their standard deviation is below 1 or above a million.
     *
     * @param tolerance the largest violation of the KKT conditions that is accepted, above 0 and at most 1
     * @throws InvalidInputException if it is out of range
     */
    public Svr<T> withTolerance(double tolerance) {
        return new Svr<>(kernel, cost, epsilon, limits.withTolerance(tolerance));
    }

    /**
     * {@return this learner with another cap on the solver, as {@link Svm#withMaxIterations} sets}
     *
     * @param iterations at least 1
     * @throws InvalidInputException if it is out of range
     */
    public Svr<T> withMaxIterations(long iterations) {
        return new Svr<>(kernel, cost, epsilon, limits.withMaxIterations(iterations));
    }

    /**
     * {@return this learner with a budget for cached kernel rows, as {@link Svm#withCacheBytes} sets}
     *
     * @param bytes at least 0
     * @throws InvalidInputException if it is out of range
     */
    public Svr<T> withCacheBytes(long bytes) {
        return new Svr<>(kernel, cost, epsilon, limits.withCacheBytes(bytes));
    }

    @Override
    public SvrModel<T> fit(List<? extends T> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public SvrModel<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
        int n = rows.size();
        double[] y = Require.finiteEach(n, targets, "target");
        Node<T> node = Nodes.of(kernel);
        List<T> inputs = new ArrayList<>(rows);
        Inputs.check(node, inputs);
        // Variable i pulls f up to row i, and variable n + i pushes it down.
        DualProblem problem = new DualProblem(
                IntStream.range(0, 2 * n).map(i -> i % n).toArray(),
                IntStream.range(0, 2 * n)
                        .mapToDouble(i -> i < n ? y[i] - epsilon : y[i - n] + epsilon)
                        .toArray(),
                IntStream.range(0, 2 * n).mapToDouble(i -> i < n ? 0 : -cost).toArray(),
                IntStream.range(0, 2 * n).mapToDouble(i -> i < n ? cost : 0).toArray());
        double deviation = Targets.deviation(y);
        double unit = deviation > 0 && deviation < 1 ? deviation : Math.max(1, deviation / LARGE_TARGETS);
        return new SvrModel<>(node, inputs, limits.solve(node, inputs, problem, unit, execution));
    }
}
