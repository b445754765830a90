package dev.gramian.machines;

import dev.gramian.core.execution.Execution;
import java.util.List;

/**
 * A classifier whose scores are the probabilities of the classes. It predicts the most probable, unless it has a threshold or
 * class weights. Those change its {@linkplain #decide decisions}, and leave its probabilities true.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public interface ProbabilisticClassifier<T, L> extends Classifier<T, L> {
    /**
     * {@return the probability of each class, in the order of {@link #classes}} They sum to 1.
     *
     * @param row the input
     */
    default double[] probabilities(T row) {
        return scores(row);
    }

    /**
     * {@return the probabilities of each row}
     *
     * @param rows the inputs
     * @param execution how to run
     */
    default double[][] probabilitiesAll(List<? extends T> rows, Execution execution) {
        return scoresAll(rows, execution);
    }

    /**
     * {@return the probabilities of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    default double[][] probabilitiesAll(List<? extends T> rows) {
        return scoresAll(rows);
    }
}
