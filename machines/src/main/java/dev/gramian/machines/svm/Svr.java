package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.smo.DualProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * ε-regression: minimise {@code ½‖f‖² + C·Σ wᵢ·max(0, |yᵢ − f(xᵢ) − b| − ε)}. The {@code wᵢ} are the rows' weights. Both {@code C} and {@code ε} are in the
 * targets' units. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class Svr<T> implements RegressionLearner<T> {
    /** Doubles can't settle large targets to a small absolute tolerance. */
    private static final double LARGE_TARGETS = 1e6;

    private static final double COST = 10;
    private static final double EPSILON = 0.1;
    private static final double SMALL_DEVIATION = 3 * EPSILON;
    /** The default cost needs at least this many rows for each unit of the targets' deviation. */
    private static final double ROWS_PER_UNIT = 3;

    private final ConditionalKernel<T> kernel;
    private final OptionalDouble cost;
    private final OptionalDouble epsilon;
    private final SolverLimits limits;

    private Svr(ConditionalKernel<T> kernel, OptionalDouble cost, OptionalDouble epsilon, SolverLimits limits) {
        this.kernel = kernel;
        this.cost = cost;
        this.epsilon = epsilon;
        this.limits = limits;
    }

    /**
     * {@return the learner with a cost of 10, an {@code ε} of 0.1 and a tolerance of 1e-3} Where those don't suit the
     * targets' scale, the first two are multiplied by the targets' standard deviation. That is when it is below 0.3, so that
     * {@code ε} would hide the signal, or above both 10 and a third of the number of rows, so that the cost couldn't reach it.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> Svr<T> of(ConditionalKernel<T> kernel) {
        return new Svr<>(
                Objects.requireNonNull(kernel, "kernel"),
                OptionalDouble.empty(),
                OptionalDouble.empty(),
                SolverLimits.DEFAULTS);
    }

    /**
     * {@return this learner with another cost}
     *
     * @param cost {@code C > 0}
     * @throws InvalidInputException if it isn't positive and finite
     */
    public Svr<T> withCost(double cost) {
        return new Svr<>(kernel, OptionalDouble.of(Require.positive("The SVR's cost", cost)), epsilon, limits);
    }

    /**
     * {@return this learner with another tube}
     *
     * @param epsilon the largest error that costs nothing, at least 0
     * @throws InvalidInputException if it isn't, or isn't finite
     */
    public Svr<T> withEpsilon(double epsilon) {
        return new Svr<>(kernel, cost, OptionalDouble.of(Require.nonNegative("The SVR's epsilon", epsilon)), limits);
    }

    /**
     * {@return this learner with another stopping tolerance} It is in the targets' units. It is scaled to the
     * targets when their standard deviation is below 1 or above a million. Where the default cost doesn't suit
     * large targets, it grows with {@code ε}.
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
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public SvrModel<T> fit(Dataset.Numeric<? extends T> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public SvrModel<T> fit(Dataset.Numeric<? extends T> data, Execution execution) {
        double[] y = data.targets();
        double[] weights = data.weights();
        double bound = costFor(data);
        double tube = epsilonFor(data);
        Node<T> node = Nodes.of(kernel);
        List<T> inputs = new ArrayList<>(data.rows());
        Inputs.check(node, inputs);
        int[] used =
                IntStream.range(0, y.length).filter(row -> weights[row] > 0).toArray();
        Require.finite(
                "The largest weighted cost",
                bound * DoubleStream.of(weights).max().orElseThrow());
        int n = used.length;
        // Variable i pulls f up to row i, and variable n + i pushes it down.
        DualProblem problem = new DualProblem(
                IntStream.range(0, 2 * n).map(i -> used[i % n]).toArray(),
                IntStream.range(0, 2 * n)
                        .mapToDouble(i -> y[used[i % n]] + (i < n ? -tube : tube))
                        .toArray(),
                IntStream.range(0, 2 * n)
                        .mapToDouble(i -> i < n ? 0 : -bound * weights[used[i - n]])
                        .toArray(),
                IntStream.range(0, 2 * n)
                        .mapToDouble(i -> i < n ? bound * weights[used[i]] : 0)
                        .toArray());
        double deviation = Targets.deviation(y, weights);
        double unit = deviation > 0 && deviation < 1
                ? deviation
                : Math.max(
                        1,
                        Math.max(deviation / LARGE_TARGETS, scale(data) > 1 ? Math.min(deviation, tube / EPSILON) : 1));
        return new SvrModel<>(node, inputs, limits.solve(node, inputs, problem, unit, execution));
    }

    /**
     * {@return the cost that a fit to some rows takes}
     *
     * @param data the rows
     */
    public double costFor(Dataset.Numeric<?> data) {
        double scale = scale(data);
        return cost.orElse(scale < 1 && epsilon.isPresent() ? COST : Numbers.round(COST * scale, 2));
    }

    /**
     * {@return the {@code ε} that a fit to some rows takes}
     *
     * @param data the rows
     */
    public double epsilonFor(Dataset.Numeric<?> data) {
        double scale = scale(data);
        return epsilon.orElse(scale > 1 && cost.isPresent() ? EPSILON : Numbers.round(EPSILON * scale, 2));
    }

    /** Returns the targets' deviation if the defaults don't suit it, and otherwise 1. */
    private static double scale(Dataset.Numeric<?> data) {
        double deviation = Targets.deviation(data.targets(), data.weights());
        double most = Math.max(COST, DoubleStream.of(data.weights()).sum() / ROWS_PER_UNIT);
        return (deviation > 0 && deviation < SMALL_DEVIATION) || deviation > most ? deviation : 1;
    }
}
