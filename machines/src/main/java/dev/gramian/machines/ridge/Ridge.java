package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Ridge regression: minimise {@code Σwᵢ(yᵢ − f(xᵢ))² + λ‖f‖²}, for the rows' weights {@code wᵢ}. {@code λ} isn't multiplied by the number of rows.
 *
 * <p>The dual form takes any kernel. It factors the Gram matrix, or runs conjugate gradients if they are quicker or a
 * factor has no room in the memory budget. The primal form takes a feature map, and needs {@code 8d²} bytes for
 * {@code d} features. Where a kernel has an exact map, they predict alike.
 *
 * <p>In the evidence, the residual is that of the linear system, relative to its right side. If the system is singular,
 * as with duplicate rows and {@code λ = 0}, a small jitter is added and reported. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class Ridge<T> implements RegressionLearner<T> {
    private final RidgeForm.Factory<T> form;
    private final OptionalDouble lambda;
    private final boolean centering;

    private Ridge(RidgeForm.Factory<T> form, OptionalDouble lambda, boolean centering) {
        this.form = form;
        this.lambda = lambda;
        this.centering = centering;
    }

    /**
     * {@return ridge in dual form, {@code α = (G + λI)⁻¹y}} It centres the targets and chooses {@code λ} by
     * held-out error.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> Ridge<T> of(Kernel<T> kernel) {
        Node<T> node = Nodes.of(kernel);
        return new Ridge<>(
                (rows, roots, targets, execution) -> new DualForm<>(node, rows, roots, targets, execution),
                OptionalDouble.empty(),
                true);
    }

    /**
     * {@return ridge in primal form, {@code w = (X'X + λI)⁻¹X'y}} It centres the targets and chooses {@code λ} by
     * held-out error.
     *
     * @param <T> the type of the inputs
     * @param map gives the rows of {@code X}
     */
    public static <T> Ridge<T> of(FeatureMap<T> map) {
        Objects.requireNonNull(map, "map");
        return new Ridge<>(
                (rows, roots, targets, execution) -> new PrimalForm<>(map, rows, roots, targets, execution),
                OptionalDouble.empty(),
                true);
    }

    /**
     * {@return this learner with a fixed {@code λ}} That is several times faster than choosing it.
     *
     * @param lambda finite and at least 0
     * @throws InvalidInputException if it isn't
     */
    public Ridge<T> withLambda(double lambda) {
        return new Ridge<>(form, OptionalDouble.of(Require.nonNegative("Ridge's lambda", lambda)), centering);
    }

    /**
     * {@return this learner with or without centring}
     *
     * @param centering whether each target's mean is subtracted before the fit, and added to the predictions
     */
    public Ridge<T> withCentering(boolean centering) {
        return new Ridge<>(form, lambda, centering);
    }

    /** {@return the learner that fits these settings to one-hot targets, and predicts the highest} */
    public RidgeClassificationLearner<T> forClassification() {
        return new RidgeClassificationLearner<>(this, ClassWeights.none());
    }

    @Override
    public RidgeModel<T> fit(List<? extends T> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public RidgeModel<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public RidgeModel<T> fit(Dataset.Numeric<? extends T> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public RidgeModel<T> fit(Dataset.Numeric<? extends T> data, Execution execution) {
        Dataset.Numeric<? extends T> counted = data.withoutZeroWeights();
        return new RidgeModel<>(fitEach(counted, new double[][] {counted.targets()}, execution));
    }

    /**
     * {@return a model of many targets at once, fitted with the default execution}
     *
     * @param rows the inputs
     * @param targets for each row, the same number of finite values
     */
    public MultiRidgeModel<T> fit(List<? extends T> rows, double[][] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    /**
     * {@return a model of many targets at once} They share one factorisation and one {@code λ}.
     *
     * @param rows the inputs
     * @param targets for each row, the same number of finite values
     * @param execution how to run
     * @throws InvalidInputException if a row or a target is unfit; the message says which
     */
    public MultiRidgeModel<T> fit(List<? extends T> rows, double[][] targets, Execution execution) {
        Require.oneEach(rows.size(), targets.length, "target array");
        double[][] byRow = Require.matrix("The matrix of targets", targets);
        double[][] byTarget = new double[byRow[0].length][byRow.length];
        Loops.transpose(byRow, 0, byTarget.length, byTarget);
        return new MultiRidgeModel<>(fitEach(Dataset.of(rows), byTarget, execution));
    }

    /**
     * {@return the leave-one-out residuals, computed with the default execution}
     *
     * @param rows the inputs, at least two
     * @param targets a finite number for each row
     */
    public double[] leaveOneOutResiduals(List<? extends T> rows, double[] targets) {
        return leaveOneOutResiduals(rows, targets, Execution.defaults());
    }

    /**
     * {@return each target less its prediction from all the other rows} They come in closed form, for about the cost of
     * two fits, and allow for the mean's moving when a row is left out.
     *
     * @param rows the inputs, at least two
     * @param targets a finite number for each row
     * @param execution how to run
     * @throws NumericalException if {@code λ} is so small that leaving a row out leaves its prediction undetermined
     */
    public double[] leaveOneOutResiduals(List<? extends T> rows, double[] targets, Execution execution) {
        double[][] target = {Require.finiteEach(rows.size(), targets, "target")};
        double[] residuals;
        try (RidgeProblem<T> problem = new RidgeProblem<>(form, Dataset.of(rows), target, centering, execution)) {
            residuals = problem.leaveOneOut(
                            lambda.orElseGet(problem::bestLambda),
                            IntStream.range(0, rows.size()).toArray(),
                            0)[0];
        }
        for (int i = 0; i < residuals.length; i++) {
            if (!Double.isFinite(residuals[i])) {
                throw new NumericalException("Without row " + i + ", its prediction is undetermined. Raise lambda.");
            }
        }
        return residuals;
    }

    RidgeProblem.Fit<T> fitEach(Dataset<? extends T> data, double[][] byTarget, Execution execution) {
        try (RidgeProblem<T> problem = new RidgeProblem<>(form, data, byTarget, centering, execution)) {
            return problem.fit(lambda.orElseGet(problem::bestLambda), 0);
        }
    }
}
