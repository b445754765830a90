package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * A preparation joined to a learner of numbers. Each fit prepares its own training rows, so that cross-validation leaks
 * nothing from a held-out fold. Instances are immutable.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 */
public final class RegressionPipeline<S, T> implements RegressionLearner<S> {
    private final Preparation<S, T> preparation;
    private final RegressionLearner<T> learner;

    private RegressionPipeline(Preparation<S, T> preparation, RegressionLearner<T> learner) {
        this.preparation = Objects.requireNonNull(preparation, "preparation");
        this.learner = Objects.requireNonNull(learner, "learner");
    }

    /**
     * {@return the learner of numbers from raw rows}
     *
     * @param <S> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param preparation fitted first
     * @param learner fitted to the prepared rows
     */
    public static <S, T> RegressionPipeline<S, T> of(Preparation<S, T> preparation, RegressionLearner<T> learner) {
        return new RegressionPipeline<>(preparation, learner);
    }

    @Override
    public PipelineRegressor<S, T> fit(List<? extends S> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public PipelineRegressor<S, T> fit(List<? extends S> rows, double[] targets, Execution execution) {
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public PipelineRegressor<S, T> fit(Dataset.Numeric<? extends S> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public PipelineRegressor<S, T> fit(Dataset.Numeric<? extends S> data, Execution execution) {
        Function<S, T> prepare = preparation.fitTo(data);
        return PipelineRegressor.of(
                prepare,
                learner.fit(data.withRows(PipelineModel.prepareAll(prepare, data.rows(), execution)), execution));
    }
}
