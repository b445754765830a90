package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.store.Archive;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Regressor;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * A fitted preparation, followed by a regressor.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 */
public final class PipelineRegressor<S, T> implements Regressor<S> {
    private final Function<S, T> preparation;
    private final Regressor<T> model;

    private PipelineRegressor(Function<S, T> preparation, Regressor<T> model) {
        this.preparation = Objects.requireNonNull(preparation, "preparation");
        this.model = Objects.requireNonNull(model, "model");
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
        return new PipelineRegressor<>(preparation, model);
    }

    /** {@return the fitted preparation} */
    public Function<S, T> preparation() {
        return preparation;
    }

    /** {@return the regressor of prepared rows} */
    public Regressor<T> model() {
        return model;
    }

    @Override
    public double predict(S row) {
        return model.predict(preparation.apply(row));
    }

    @Override
    public double[] predictAll(List<? extends S> rows, Execution execution) {
        return model.predictAll(Pipeline.prepareAll(preparation, rows), execution);
    }

    @Override
    public Evidence evidence() {
        return model.evidence();
    }

    Archive store() {
        return new Archive().put("preparation", preparation).put("model", model);
    }

    static <S, T> PipelineRegressor<S, T> restore(Archive archive) {
        return new PipelineRegressor<>(
                archive.<Function<S, T>>part("preparation"), archive.<Regressor<T>>part("model"));
    }
}
