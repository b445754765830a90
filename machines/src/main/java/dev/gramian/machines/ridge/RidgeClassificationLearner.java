package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.internal.Labels;
import java.util.List;

/**
 * Classification by {@link Ridge} on one-hot targets: 1 for a row's own class and 0 for the others.
 *
 * @param <T> the type of the inputs
 */
public final class RidgeClassificationLearner<T> implements ClassificationLearner<T> {
    private final Ridge<T> ridge;

    RidgeClassificationLearner(Ridge<T> ridge) {
        this.ridge = ridge;
    }

    @Override
    public <L extends Comparable<? super L>> RidgeClassifier<T, L> fit(List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> RidgeClassifier<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        Labels<L> coded = new Labels<>(rows.size(), labels);
        int classes = coded.classes().size();
        // The targets, the solutions, and the coefficients with their indices.
        Memory.require(
                4.0 * classes * rows.size(),
                execution,
                "Ridge on " + Numbers.count(classes, "class"),
                "If the labels are quantities, use regression.");
        double[][] oneHot = new double[classes][rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            oneHot[coded.code(row)][row] = 1;
        }
        return new RidgeClassifier<>(coded.classes(), new MultiRidgeModel<>(ridge.fitEach(rows, oneHot, execution)));
    }
}
