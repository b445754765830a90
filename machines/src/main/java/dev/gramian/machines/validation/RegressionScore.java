package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.internal.Targets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Predicted numbers, measured against their targets. Every measure counts a row by its weight. Instances are immutable. */
public final class RegressionScore {
    private final double[] targets;
    private final double[] predictions;
    private final double[] weights;
    private final double @Nullable [] variances;

    private RegressionScore(double[] targets, double[] predictions, double[] weights, double @Nullable [] variances) {
        this.targets = targets;
        this.predictions = predictions;
        this.weights = weights;
        this.variances = variances;
    }

    /**
     * {@return the score of some predictions}
     *
     * @param targets the true values, at least one
     * @param predictions one for each
     * @throws InvalidInputException if the counts differ, or a value isn't finite
     */
    public static RegressionScore of(double[] targets, double[] predictions) {
        int n = targets.length;
        double[] predicted = Require.finiteEach(n, predictions, "prediction");
        return new RegressionScore(Require.finiteEach(n, targets, "target"), predicted, Vectors.ones(n), null);
    }

    /**
     * {@return the score of a model, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param model the model
     * @param data rows that it wasn't fitted to
     */
    public static <T> RegressionScore of(Regressor<T> model, Dataset.Numeric<? extends T> data) {
        return of(model, data, Execution.defaults());
    }

    /**
     * {@return the score of a model's predictions, and of its intervals if it has any}
     *
     * @param <T> the type of the inputs
     * @param model the model
     * @param data rows that it wasn't fitted to
     * @param execution how to run
     */
    public static <T> RegressionScore of(Regressor<T> model, Dataset.Numeric<? extends T> data, Execution execution) {
        RegressionScore score =
                of(data.targets(), model.predictAll(data.rows(), execution)).withWeights(data.weights());
        return model instanceof ProbabilisticRegressor<T> uncertain
                ? score.withVariances(DoubleStream.of(uncertain.varianceAll(data.rows(), execution))
                        .map(variance -> variance + uncertain.noise())
                        .toArray())
                : score;
    }

    /**
     * {@return the score of having no model, and predicting the mean of the training targets}
     *
     * @param training the rows that a model would be fitted to
     * @param test the rows to score
     */
    public static RegressionScore ofBaseline(Dataset.Numeric<?> training, Dataset.Numeric<?> test) {
        double[] means = new double[test.rowCount()];
        Arrays.fill(means, Targets.mean(training.targets(), training.weights()));
        return new RegressionScore(test.targets(), means, test.weights(), null);
    }

    /** Joins the predictions of some folds, and puts them in a given order. */
    static RegressionScore pool(List<RegressionScore> folds, int[] order) {
        Function<Function<RegressionScore, double[]>, double[]> joined = part -> Vectors.pick(
                folds.stream().map(part).flatMapToDouble(DoubleStream::of).toArray(), order);
        return new RegressionScore(
                joined.apply(fold -> fold.targets),
                joined.apply(fold -> fold.predictions),
                joined.apply(fold -> fold.weights),
                folds.stream().allMatch(fold -> fold.variances != null)
                        ? joined.apply(fold -> fold.variances().orElseThrow())
                        : null);
    }

    /**
     * {@return this score with a weight on each row}
     *
     * @param weights as for {@link Dataset#withWeights}
     */
    public RegressionScore withWeights(double[] weights) {
        return new RegressionScore(
                targets,
                predictions,
                Dataset.of(Collections.nCopies(rowCount(), 0))
                        .withWeights(weights)
                        .weights(),
                variances);
    }

    /**
     * {@return this score with the uncertainty of each prediction, which {@link #coverage} needs}
     *
     * @param variances that of a new observation at each row, noise included
     * @throws InvalidInputException if the counts differ, or one is negative or isn't finite
     */
    public RegressionScore withVariances(double[] variances) {
        double[] copy = Require.finiteEach(rowCount(), variances, "variance");
        Require.nonNegative("The least variance", DoubleStream.of(copy).min().orElseThrow());
        return new RegressionScore(targets, predictions, weights, copy);
    }

    /** {@return the true value of each row} */
    public double[] targets() {
        return targets.clone();
    }

    /** {@return the predicted value of each row} */
    public double[] predictions() {
        return predictions.clone();
    }

    /** {@return the weight of each row} */
    public double[] weights() {
        return weights.clone();
    }

    /** {@return the variance of a new observation at each row, if the model gave any} */
    public Optional<double[]> variances() {
        return Optional.ofNullable(variances).map(double[]::clone);
    }

    /** {@return the number of rows} */
    public int rowCount() {
        return targets.length;
    }

    private double[] errors() {
        return IntStream.range(0, rowCount())
                .mapToDouble(row -> Math.abs(predictions[row] - targets[row]))
                .toArray();
    }

    /** {@return the root of the mean squared error} */
    public double rmse() {
        return Targets.rootMeanSquare(errors(), 0, weights);
    }

    /** {@return the mean absolute error} */
    public double mae() {
        return Targets.mean(errors(), weights);
    }

    /** {@return 1 less the squared error as a share of the targets' variance, unless the targets are constant} */
    public OptionalDouble r2() {
        double deviation = Targets.rootMeanSquare(targets, Targets.mean(targets, weights), weights);
        double share = rmse() / deviation;
        return deviation == 0 ? OptionalDouble.empty() : OptionalDouble.of(1 - share * share);
    }

    /** {@return the share of the targets that lie within their 95% intervals, if there are variances} */
    public OptionalDouble coverage() {
        double[] known = variances;
        if (known == null) {
            return OptionalDouble.empty();
        }
        double[] errors = errors();
        double covered = IntStream.range(0, rowCount())
                .filter(row -> errors[row] <= Probabilities.halfWidth(known[row]))
                .mapToDouble(row -> weights[row])
                .sum();
        return OptionalDouble.of(covered / DoubleStream.of(weights).sum());
    }

    @Override
    public String toString() {
        OptionalDouble r2 = r2();
        return "RMSE " + Numbers.rounded(rmse(), 5)
                + (r2.isEmpty() ? "" : ", R^2 " + Numbers.rounded(r2.getAsDouble(), 4)) + " on "
                + Numbers.count(rowCount(), "row");
    }
}
