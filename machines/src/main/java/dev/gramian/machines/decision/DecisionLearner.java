package dev.gramian.machines.decision;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.Metric;
import dev.gramian.machines.validation.Splitter;
import java.util.List;
import java.util.Map;

/**
 * A learner joined to a rule for turning its scores into a class. Each fit gives a {@link DecisionClassifier}. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class DecisionLearner<T> implements ClassificationLearner<T> {
    private static final int FOLDS = 5;

    private interface Fitter<T> {
        <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(
                Dataset.Labeled<? extends T, L> data, Execution execution);
    }

    private final Fitter<T> fitter;
    private final ClassWeights weights;

    private DecisionLearner(Fitter<T> fitter, ClassWeights weights) {
        this.fitter = fitter;
        this.weights = weights;
    }

    /**
     * {@return the learner of two classes that predicts one of them from a given score upwards}
     *
     * @param <T> the type of the inputs
     * @param learner gives the scores
     * @param positive the class
     * @param threshold finite, and from 0 to 1 if the scores are probabilities
     */
    public static <T> DecisionLearner<T> threshold(
            ClassificationLearner<T> learner, Object positive, double threshold) {
        Require.finite("The threshold", threshold);
        return new DecisionLearner<>(
                new Fitter<>() {
                    @Override
                    public <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(
                            Dataset.Labeled<? extends T, L> data, Execution execution) {
                        L label = classOf(positive, data);
                        return DecisionClassifier.of(learner.fit(data, execution), label, threshold);
                    }
                },
                learner.classWeights());
    }

    /**
     * {@return the learner of two classes whose threshold gives the best balanced accuracy in at most 5 folds}
     *
     * @param <T> the type of the inputs
     * @param learner gives the scores
     * @param positive the class that is predicted at or above the threshold
     */
    public static <T> DecisionLearner<T> tunedThreshold(ClassificationLearner<T> learner, Object positive) {
        return tunedThreshold(learner, positive, Metric.balancedAccuracy(), CrossValidation.of(Splitter.atMost(FOLDS)));
    }

    /**
     * {@return the learner of two classes whose threshold is tuned on held-out scores} Each fit cross-validates its own training
     * rows, so cross-validating this learner gives an honest score. If the held-out rows lack a class, the model keeps its own
     * decisions, and has no {@linkplain DecisionClassifier#threshold threshold}.
     *
     * @param <T> the type of the inputs
     * @param learner gives the scores
     * @param positive the class that is predicted at or above the threshold
     * @param metric one that is worked out from the confusion matrix, such as F1
     * @param validation the folds
     */
    public static <T> DecisionLearner<T> tunedThreshold(
            ClassificationLearner<T> learner,
            Object positive,
            Metric<ClassificationScore> metric,
            CrossValidation validation) {

        return new DecisionLearner<>(
                new Fitter<>() {
                    @Override
                    public <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(
                            Dataset.Labeled<? extends T, L> data, Execution execution) {
                        L label = classOf(positive, data);
                        ClassificationScore score =
                                validation.evaluate(learner, data, execution).score();
                        if (score.curve(label).isEmpty()) {
                            return DecisionClassifier.untuned(learner.fit(data, execution));
                        }
                        double threshold = score.bestThreshold(label, metric)
                                .orElseThrow(
                                        () -> new InvalidInputException("No threshold can be tuned for the " + metric
                                                + ". That needs a metric of the predicted classes, such as F1, and they are "
                                                + score.classes() + "."));
                        return DecisionClassifier.atThreshold(learner.fit(data, execution), label, threshold);
                    }
                },
                learner.classWeights());
    }

    /**
     * {@return the learner that predicts the class whose probability times its weight is the highest} That is the decision with the
     * least expected cost. The fit itself isn't weighted, so the probabilities stay true.
     *
     * @param <T> the type of the inputs
     * @param learner one that gives probabilities
     * @param weights the weights
     */
    public static <T> DecisionLearner<T> weighted(ClassificationLearner<T> learner, ClassWeights weights) {
        return new DecisionLearner<>(
                new Fitter<>() {
                    @Override
                    public <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(
                            Dataset.Labeled<? extends T, L> data, Execution execution) {
                        Map<L, Double> byClass = weights.forData(data);
                        return DecisionClassifier.weighted(learner.fit(data, execution), byClass);
                    }
                },
                weights);
    }

    private static <L extends Comparable<? super L>> L classOf(Object positive, Dataset.Labeled<?, L> data) {
        List<L> classes = List.copyOf(data.classTotals().keySet());
        return classes.get(DecisionClassifier.placeOf(positive, classes));
    }

    @Override
    public ClassWeights classWeights() {
        return weights;
    }

    @Override
    public <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(Dataset.Labeled<? extends T, L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> DecisionClassifier<T, L> fit(
            Dataset.Labeled<? extends T, L> data, Execution execution) {
        return fitter.fit(data, execution);
    }
}
