package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * A preparation joined to a learner of classes. Each fit prepares its own training rows, so that cross-validation leaks
 * nothing from a held-out fold. Instances are immutable.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 */
public final class ClassificationPipeline<S, T> implements ClassificationLearner<S> {
    private final Preparation<S, T> preparation;
    private final ClassificationLearner<T> learner;

    private ClassificationPipeline(Preparation<S, T> preparation, ClassificationLearner<T> learner) {
        this.preparation = Objects.requireNonNull(preparation, "preparation");
        this.learner = Objects.requireNonNull(learner, "learner");
    }

    /**
     * {@return the learner of classes from raw rows}
     *
     * @param <S> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param preparation fitted first
     * @param learner fitted to the prepared rows
     */
    public static <S, T> ClassificationPipeline<S, T> of(
            Preparation<S, T> preparation, ClassificationLearner<T> learner) {
        return new ClassificationPipeline<>(preparation, learner);
    }

    @Override
    public <L extends Comparable<? super L>> PipelineClassifier<S, T, L> fit(List<? extends S> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> PipelineClassifier<S, T, L> fit(
            List<? extends S> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> PipelineClassifier<S, T, L> fit(Dataset.Labeled<? extends S, L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> PipelineClassifier<S, T, L> fit(
            Dataset.Labeled<? extends S, L> data, Execution execution) {
        Function<S, T> prepare = preparation.fitTo(data);
        return PipelineClassifier.of(
                prepare,
                learner.fit(data.withRows(PipelineModel.prepareAll(prepare, data.rows(), execution)), execution));
    }

    @Override
    public ClassWeights classWeights() {
        return learner.classWeights();
    }
}
