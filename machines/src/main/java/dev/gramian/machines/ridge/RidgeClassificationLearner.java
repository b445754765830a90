package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Labels;
import java.util.List;
import java.util.Objects;

/**
 * Classification by {@link Ridge} on one-hot targets: 1 for a row's own class and 0 for the others.
 *
 * @param <T> the type of the inputs
 */
public final class RidgeClassificationLearner<T> implements ClassificationLearner<T> {
    private final Ridge<T> ridge;

    private final ClassWeights classWeights;

    RidgeClassificationLearner(Ridge<T> ridge, ClassWeights classWeights) {
        this.ridge = ridge;
        this.classWeights = classWeights;
    }

    /**
     * {@return this learner with each row's weight multiplied by that of its class}
     *
     * @param weights such as {@link ClassWeights#balanced()}
     */
    public RidgeClassificationLearner<T> withClassWeights(ClassWeights weights) {
        return new RidgeClassificationLearner<>(ridge, Objects.requireNonNull(weights, "weights"));
    }

    @Override
    public ClassWeights classWeights() {
        return classWeights;
    }

    @Override
    public <L extends Comparable<? super L>> RidgeClassifier<T, L> fit(List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> RidgeClassifier<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> RidgeClassifier<T, L> fit(Dataset.Labeled<? extends T, L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> RidgeClassifier<T, L> fit(
            Dataset.Labeled<? extends T, L> data, Execution execution) {
        Dataset.Labeled<? extends T, L> rows = classWeights.applyTo(data).withoutZeroWeights();
        Labels<L> coded = new Labels<>(rows.rowCount(), rows.labels());
        int classes = coded.classes().size();
        // The targets, the solutions, and the coefficients with their indices.
        Memory.require(
                4.0 * classes * rows.rowCount(),
                execution,
                "Ridge on " + Numbers.count(classes, "class"),
                "If the labels are quantities, use regression.");
        double[][] oneHot = new double[classes][rows.rowCount()];
        for (int row = 0; row < rows.rowCount(); row++) {
            oneHot[coded.code(row)][row] = 1;
        }
        return new RidgeClassifier<>(coded.classes(), new MultiRidgeModel<>(ridge.fitEach(rows, oneHot, execution)));
    }
}
