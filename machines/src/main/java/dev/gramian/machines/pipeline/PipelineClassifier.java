package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.ProbabilisticClassifier;
import java.util.List;
import java.util.function.Function;

/**
 * A fitted preparation, followed by a classifier. If that is a {@link ProbabilisticClassifier}, so is this.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 * @param <L> the type of the labels
 */
public sealed class PipelineClassifier<S, T, L> extends PipelineModel<S, T> implements Classifier<S, L> {
    private final Classifier<T, L> model;

    private PipelineClassifier(Function<S, T> preparation, Classifier<T, L> model) {
        super(preparation, model);
        this.model = model;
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
        return model instanceof ProbabilisticClassifier
                ? new Probabilistic<>(preparation, model)
                : new PipelineClassifier<>(preparation, model);
    }

    @Override
    public final Classifier<T, L> model() {
        return model;
    }

    @Override
    public final List<L> classes() {
        return model.classes();
    }

    @Override
    public final L decide(double[] scores) {
        return model.decide(scores);
    }

    @Override
    public final double[] scores(S row) {
        return model.scores(preparation().apply(row));
    }

    @Override
    public final double[][] scoresAll(List<? extends S> rows, Execution execution) {
        return model.scoresAll(prepareAll(preparation(), rows, execution), execution);
    }

    private static final class Probabilistic<S, T, L> extends PipelineClassifier<S, T, L>
            implements ProbabilisticClassifier<S, L> {
        Probabilistic(Function<S, T> preparation, Classifier<T, L> model) {
            super(preparation, model);
        }
    }
}
