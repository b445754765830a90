package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.ProgressMeter;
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
import org.hipparchus.util.MathArrays;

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

    /** A first fit that explains this share of the targets' variance is kept. */
    private static final double SOUND = 0.9;
    /** The second fit is kept if its error is below this share of the first's. */
    private static final double CLOSER = 0.9;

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
     * {@return the learner with a cost of 10, an {@code ε} of 0.1 and a tolerance of 1e-3} Those may not suit small or large targets. So if
     * their standard deviation is below 0.3 or above 10, and the fit explains less than 90% of their variance, it is tried again with
     * the first two multiplied by that deviation. The second fit is kept if it is clearly closer.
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
     * targets when their standard deviation is below 1 or above a million. It grows with a default {@code ε} that was scaled up.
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
        double deviation = Targets.deviation(data.targets(), data.weights());
        SvrModel<T> plain = fit(data, cost.orElse(COST), epsilon.orElse(EPSILON), 1, execution);
        // Small targets are hidden by the tube, and large ones are beyond the cost's reach.
        if (!(deviation > 0 && deviation < SMALL_DEVIATION && epsilon.isEmpty())
                && !(deviation > COST && cost.isEmpty())) {
            return plain;
        }
        double error = error(plain, data, execution);
        if (error <= Math.sqrt(1 - SOUND) * deviation) {
            return plain;
        }
        double size = Math.max(1, Targets.mean(kernel.diagonal(data.rows())));
        SvrModel<T> scaled = fit(
                data,
                cost.orElse(Numbers.round(COST * deviation / size, 2)),
                epsilon.orElse(Numbers.round(EPSILON * deviation, 2)),
                epsilon.isEmpty() ? Math.max(1, deviation) : 1,
                execution);
        return error(scaled, data, execution) < CLOSER * error ? scaled : plain;
    }

    private double error(SvrModel<T> model, Dataset.Numeric<? extends T> data, Execution execution) {
        return Targets.rootMeanSquare(
                MathArrays.ebeSubtract(model.predictAll(data.rows(), ProgressMeter.silence(execution)), data.targets()),
                0,
                data.weights());
    }

    /** Fits with a given cost and ε. Unless the targets are small, the tolerance is multiplied by at least {@code leastUnit}. */
    private SvrModel<T> fit(
            Dataset.Numeric<? extends T> data, double bound, double tube, double leastUnit, Execution execution) {
        double[] y = data.targets();
        double[] weights = data.weights();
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
        double unit = deviation > 0 && deviation < 1 ? deviation : Math.max(leastUnit, deviation / LARGE_TARGETS);
        return new SvrModel<>(node, inputs, limits.solve(node, inputs, problem, unit, execution), bound, tube);
    }
}
