package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import java.util.List;

/**
 * A fitted {@link RidgeClassificationLearner}. The scores are the predicted one-hot targets, which aren't probabilities.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public final class RidgeClassifier<T, L> implements Classifier<T, L> {
    private final List<L> classes;
    private final MultiRidgeModel<T> regression;

    RidgeClassifier(List<L> classes, MultiRidgeModel<T> regression) {
        this.classes = classes;
        this.regression = regression;
    }

    /** {@return the regression behind the scores, with one target for each class} */
    public MultiRidgeModel<T> regression() {
        return regression;
    }

    @Override
    public List<L> classes() {
        return classes;
    }

    @Override
    public double[] scores(T row) {
        return regression.predict(row);
    }

    @Override
    public double[][] scoresAll(List<? extends T> rows, Execution execution) {
        return regression.predictAll(rows, execution);
    }

    @Override
    public InputSpace inputSpace() {
        return regression.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return regression.evidence();
    }

    @Override
    public String toString() {
        return regression.toString();
    }

    static {
        Kinds.register("ridgeClassifier", RidgeClassifier.class, part -> part.store(), RidgeClassifier::restore);
    }

    private Archive store() {
        return new Archive().put("classes", new Archive.Values<>(classes)).put("regression", regression);
    }

    private static <T, L> RidgeClassifier<T, L> restore(Archive archive) {
        return new RidgeClassifier<>(archive.<L>values("classes"), archive.<MultiRidgeModel<T>>part("regression"));
    }
}
