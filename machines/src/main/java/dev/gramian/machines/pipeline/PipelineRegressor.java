package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.Regressor;
import java.util.List;
import java.util.function.Function;

/**
 * A fitted preparation, followed by a regressor. If that is a {@link ProbabilisticRegressor}, so is this.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 */
public sealed class PipelineRegressor<S, T> extends PipelineModel<S, T> implements Regressor<S> {
    private final Regressor<T> model;

    private PipelineRegressor(Function<S, T> preparation, Regressor<T> model) {
        super(preparation, model);
        this.model = model;
    }

    /**
     * {@return the regressor of raw rows}
     *
     * @param <S> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param preparation immutable and thread-safe
     * @param model fitted to prepared rows
     */
    public static <S, T> PipelineRegressor<S, T> of(Function<S, T> preparation, Regressor<T> model) {
        return model instanceof ProbabilisticRegressor<T> uncertain
                ? new Probabilistic<>(preparation, uncertain)
                : new PipelineRegressor<>(preparation, model);
    }

    @Override
    public final Regressor<T> model() {
        return model;
    }

    @Override
    public final double predict(S row) {
        return model.predict(preparation().apply(row));
    }

    @Override
    public final double[] predictAll(List<? extends S> rows, Execution execution) {
        return model.predictAll(prepareAll(preparation(), rows, execution), execution);
    }

    private static final class Probabilistic<S, T> extends PipelineRegressor<S, T>
            implements ProbabilisticRegressor<S> {
        private final ProbabilisticRegressor<T> uncertain;

        Probabilistic(Function<S, T> preparation, ProbabilisticRegressor<T> uncertain) {
            super(preparation, uncertain);
            this.uncertain = uncertain;
        }

        @Override
        public double noise() {
            return uncertain.noise();
        }

        @Override
        public double variance(S row) {
            return uncertain.variance(preparation().apply(row));
        }

        @Override
        public double[] varianceAll(List<? extends S> rows, Execution execution) {
            return uncertain.varianceAll(prepareAll(preparation(), rows, execution), execution);
        }
    }
}
