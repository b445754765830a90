package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import java.util.Iterator;
import java.util.List;

/** How many predicted labels were right. */
public final class ClassificationScore {
    private final int rows;
    private final int correct;

    private ClassificationScore(int rows, int correct) {
        this.rows = rows;
        this.correct = correct;
    }

    /**
     * {@return the score of some predictions}
     *
     * @param <L> the type of the labels
     * @param labels the true labels, at least one
     * @param predictions one for each
     * @throws InvalidInputException if the counts differ
     */
    public static <L> ClassificationScore of(List<L> labels, List<L> predictions) {
        Require.oneEach(labels.size(), predictions.size(), "prediction");
        Iterator<L> predicted = predictions.iterator();
        int correct = 0;
        for (L label : labels) {
            correct += label.equals(predicted.next()) ? 1 : 0;
        }
        return new ClassificationScore(labels.size(), correct);
    }

    /** {@return the number of rows} */
    public int rowCount() {
        return rows;
    }

    /** {@return the number that were predicted rightly} */
    public int correct() {
        return correct;
    }

    /** {@return their share, from 0 to 1} */
    public double accuracy() {
        return (double) correct / rows;
    }

    @Override
    public String toString() {
        return Numbers.count(correct) + " of " + Numbers.count(rows) + " right (" + Numbers.rounded(100 * accuracy(), 4)
                + "%)";
    }
}
