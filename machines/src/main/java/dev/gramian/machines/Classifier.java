package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A model that gives each class a score, and decides between the classes by those scores.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public interface Classifier<T, L> extends Model {
    /** {@return the classes, in the order of the scores} That is the natural order of the labels that it was fitted to. */
    List<L> classes();

    /**
     * {@return a score for each class} It runs on the calling thread and takes no lock.
     *
     * @param row the input
     * @throws InvalidInputException if it is malformed or outside the kernel's domain
     */
    double[] scores(T row);

    /**
     * {@return the scores of each row} This is much faster than a row at a time.
     *
     * @param rows the inputs
     * @param execution how to run
     * @throws InvalidInputException if a row is malformed or outside the kernel's domain
     */
    double[][] scoresAll(List<? extends T> rows, Execution execution);

    /**
     * {@return the scores of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    default double[][] scoresAll(List<? extends T> rows) {
        return scoresAll(rows, Execution.defaults());
    }

    /**
     * {@return the class that some scores predict} That is the first with the highest score, unless the model has a threshold or weighs its
     * probabilities by class. With {@link #scoresAll}, it gives predictions and scores for the work of one.
     *
     * @param scores one for each class
     */
    default L decide(double[] scores) {
        int best = 0;
        for (int c = 1; c < scores.length; c++) {
            best = scores[c] > scores[best] ? c : best;
        }
        return classes().get(best);
    }

    /**
     * {@return the class of one row} It runs on the calling thread and takes no lock.
     *
     * @param row the input
     */
    default L predict(T row) {
        return decide(scores(row));
    }

    /**
     * {@return the class of each row}
     *
     * @param rows the inputs
     * @param execution how to run
     */
    default List<L> predictAll(List<? extends T> rows, Execution execution) {
        List<L> predictions = new ArrayList<>(rows.size());
        for (double[] scores : scoresAll(rows, execution)) {
            predictions.add(decide(scores));
        }
        return Collections.unmodifiableList(predictions);
    }

    /**
     * {@return the class of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    default List<L> predictAll(List<? extends T> rows) {
        return predictAll(rows, Execution.defaults());
    }
}
