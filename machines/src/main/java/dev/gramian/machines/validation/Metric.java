package dev.gramian.machines.validation;

import dev.gramian.machines.ClassWeights;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * One number from a score, with the direction in which it is better. Any metric can drive a {@link GridSearch}. Instances are
 * immutable.
 *
 * @param <S> {@link ClassificationScore} or {@link RegressionScore}
 */
public final class Metric<S> {
    private final String name;
    private final Function<S, OptionalDouble> measure;
    private final DoubleUnaryOperator loss;

    private Metric(String name, Function<S, OptionalDouble> measure, DoubleUnaryOperator loss) {
        this.name = Objects.requireNonNull(name, "name");
        this.measure = measure;
        this.loss = loss;
    }

    /**
     * {@return a metric of your own, of which more is better}
     *
     * @param <S> the type of the score
     * @param name what to call it
     * @param measure gives the value, or NaN where it is undefined
     */
    public static <S> Metric<S> maximizing(String name, ToDoubleFunction<S> measure) {
        return higher(name, defined(measure));
    }

    /**
     * {@return a metric of your own, of which less is better}
     *
     * @param <S> the type of the score
     * @param name what to call it
     * @param measure gives the value, or NaN where it is undefined
     */
    public static <S> Metric<S> minimizing(String name, ToDoubleFunction<S> measure) {
        return new Metric<>(name, defined(measure), value -> value);
    }

    private static <S> Function<S, OptionalDouble> defined(ToDoubleFunction<S> measure) {
        Objects.requireNonNull(measure, "measure");
        return score -> DoubleStream.of(measure.applyAsDouble(score))
                .filter(value -> !Double.isNaN(value))
                .findAny();
    }

    private static <S> Metric<S> higher(String name, Function<S, OptionalDouble> measure) {
        return new Metric<>(name, measure, value -> -value);
    }

    /** {@return the accuracy} */
    public static Metric<ClassificationScore> accuracy() {
        return maximizing("accuracy", ClassificationScore::accuracy);
    }

    /**
     * {@return the accuracy when each row also counts by the weight of its class}
     *
     * @param weights the weights
     */
    public static Metric<ClassificationScore> accuracy(ClassWeights weights) {
        return weights.equals(ClassWeights.none())
                ? accuracy()
                : weights.equals(ClassWeights.balanced())
                        ? balancedAccuracy()
                        : maximizing("class-weighted accuracy", score -> score.weightedAccuracy(weights));
    }

    /** {@return the mean recall of the classes} */
    public static Metric<ClassificationScore> balancedAccuracy() {
        return maximizing("balanced accuracy", ClassificationScore::balancedAccuracy);
    }

    /** {@return the precision, as a mean over the classes} */
    public static Metric<ClassificationScore> precision() {
        return higher("precision", ClassificationScore::precision);
    }

    /**
     * {@return the precision of one class}
     *
     * @param label the class
     */
    public static Metric<ClassificationScore> precision(Object label) {
        return higher("precision of " + label, score -> score.precision(label));
    }

    /** {@return the recall, as a mean over the classes} */
    public static Metric<ClassificationScore> recall() {
        return higher("recall", ClassificationScore::recall);
    }

    /**
     * {@return the recall of one class}
     *
     * @param label the class
     */
    public static Metric<ClassificationScore> recall(Object label) {
        return higher("recall of " + label, score -> score.recall(label));
    }

    /** {@return the F1, as a mean over the classes} */
    public static Metric<ClassificationScore> f1() {
        return higher("F1", ClassificationScore::f1);
    }

    /**
     * {@return the F1 of one class}
     *
     * @param label the class
     */
    public static Metric<ClassificationScore> f1(Object label) {
        return higher("F1 of " + label, score -> score.f1(label));
    }

    /** {@return the AUC, as a mean over the classes} */
    public static Metric<ClassificationScore> auc() {
        return higher("AUC", ClassificationScore::auc);
    }

    /**
     * {@return the AUC of one class}
     *
     * @param label the class
     */
    public static Metric<ClassificationScore> auc(Object label) {
        return higher("AUC of " + label, score -> score.auc(label));
    }

    /** {@return the average precision, as a mean over the classes} */
    public static Metric<ClassificationScore> averagePrecision() {
        return higher("average precision", ClassificationScore::averagePrecision);
    }

    /**
     * {@return the average precision of one class}
     *
     * @param label the class
     */
    public static Metric<ClassificationScore> averagePrecision(Object label) {
        return higher("average precision of " + label, score -> score.averagePrecision(label));
    }

    /** {@return the log loss, which needs probabilities} */
    public static Metric<ClassificationScore> logLoss() {
        return new Metric<>("log loss", ClassificationScore::logLoss, value -> value);
    }

    /** {@return the root of the mean squared error} */
    public static Metric<RegressionScore> rmse() {
        return minimizing("RMSE", RegressionScore::rmse);
    }

    /** {@return the mean absolute error} */
    public static Metric<RegressionScore> mae() {
        return minimizing("MAE", RegressionScore::mae);
    }

    /** {@return the share of the targets' variance that is explained} */
    public static Metric<RegressionScore> r2() {
        return higher("R^2", RegressionScore::r2);
    }

    /** {@return the coverage of the 95% intervals, which is the better the nearer it is to 95%} */
    public static Metric<RegressionScore> coverage() {
        return new Metric<>("coverage", RegressionScore::coverage, share -> Math.abs(share - 0.95));
    }

    /**
     * {@return the value for a score, unless it is undefined}
     *
     * @param score the score
     */
    public OptionalDouble of(S score) {
        return measure.apply(score);
    }

    /**
     * {@return whether one score is better than another} An undefined value is worse than any other.
     *
     * @param score the score that may be better
     * @param other the one to beat
     */
    public boolean isBetter(S score, S other) {
        return loss(score).orElse(Double.POSITIVE_INFINITY) < loss(other).orElse(Double.POSITIVE_INFINITY);
    }

    OptionalDouble loss(S score) {
        return of(score).stream().map(loss).findAny();
    }

    /** {@return the metric's name} */
    @Override
    public String toString() {
        return name;
    }
}
