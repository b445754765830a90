package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import java.util.List;

/**
 * Settings from which a classifier is fitted.
 *
 * @param <T> the type of the inputs
 */
public interface ClassificationLearner<T> {
    /**
     * {@return a classifier fitted to labelled rows}
     *
     * @param <L> the type of the labels, whose natural order is the order of the classes
     * @param rows the inputs
     * @param labels one for each row, of at least two classes
     * @param execution how to run
     * @throws InvalidInputException if a row or a label is unfit; the message says which
     */
    <L extends Comparable<? super L>> Classifier<T, L> fit(List<? extends T> rows, List<L> labels, Execution execution);

    /**
     * {@return a classifier fitted with the default execution}
     *
     * @param <L> the type of the labels
     * @param rows the inputs
     * @param labels one for each row, of at least two classes
     */
    default <L extends Comparable<? super L>> Classifier<T, L> fit(List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    /**
     * {@return a classifier fitted to a data set} By default that is the fit to its rows and labels, and weights are refused.
     *
     * @param <L> the type of the labels
     * @param data rows of at least two classes
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit, or the rows have weights and the learner takes none
     */
    default <L extends Comparable<? super L>> Classifier<T, L> fit(
            Dataset.Labeled<? extends T, L> data, Execution execution) {
        data.requireUnweighted(this);
        return fit(data.rows(), data.labels(), execution);
    }

    /**
     * {@return a classifier fitted to a data set with the default execution}
     *
     * @param <L> the type of the labels
     * @param data rows of at least two classes
     */
    default <L extends Comparable<? super L>> Classifier<T, L> fit(Dataset.Labeled<? extends T, L> data) {
        return fit(data, Execution.defaults());
    }

    /** {@return what this learner takes a mistake on each class to cost} Unless it is given a metric, a grid search scores by the same weights. */
    default ClassWeights classWeights() {
        return ClassWeights.none();
    }
}
