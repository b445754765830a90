package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.store.Archive;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * A fitted preparation, followed by a classifier.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 * @param <L> the type of the labels
 */
public final class PipelineClassifier<S, T, L> implements Classifier<S, L> {
    private final Function<S, T> preparation;
    private final Classifier<T, L> model;

    private PipelineClassifier(Function<S, T> preparation, Classifier<T, L> model) {
        this.preparation = Objects.requireNonNull(preparation, "preparation");
        this.model = Objects.requireNonNull(model, "model");
    }

    /**
     * {@return the classifier of raw rows}
     *
     * @param <S> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param <L> the type of the labels
     * @param preparation immutable and thread-safe
     * @param model fitted to prepared rows
     */
    public static <S, T, L> PipelineClassifier<S, T, L> of(Function<S, T> preparation, Classifier<T, L> model) {
        return new PipelineClassifier<>(preparation, model);
    }

    /** {@return the fitted preparation} */
    public Function<S, T> preparation() {
        return preparation;
    }

    /** {@return the classifier of prepared rows} */
    public Classifier<T, L> model() {
        return model;
    }

    @Override
    public List<L> classes() {
        return model.classes();
    }

    @Override
    public double[] scores(S row) {
        return model.scores(preparation.apply(row));
    }

    @Override
    public double[][] scoresAll(List<? extends S> rows, Execution execution) {
        return model.scoresAll(Pipeline.prepareAll(preparation, rows), execution);
    }

    @Override
    public Evidence evidence() {
        return model.evidence();
    }

    Archive store() {
        return new Archive().put("preparation", preparation).put("model", model);
    }

    static <S, T, L> PipelineClassifier<S, T, L> restore(Archive archive) {
        return new PipelineClassifier<>(
                archive.<Function<S, T>>part("preparation"), archive.<Classifier<T, L>>part("model"));
    }
}
