package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * A fitted preparation, followed by a model of the prepared rows. Around a classifier it is a
 * {@link PipelineClassifier}, and around a regressor a {@link PipelineRegressor}. Instances are immutable.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 */
public sealed class PipelineModel<S, T> implements Model permits PipelineClassifier, PipelineRegressor {
    private final Function<S, T> preparation;
    private final Model model;

    PipelineModel(Function<S, T> preparation, Model model) {
        this.preparation = Objects.requireNonNull(preparation, "preparation");
        this.model = Objects.requireNonNull(model, "model");
    }

    /**
     * {@return the pipeline of the strongest class that the model allows}
     *
     * @param <S> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param preparation immutable and thread-safe
     * @param model fitted to prepared rows
     */
    @SuppressWarnings("unchecked") // The caller vouches that the model takes what the preparation gives.
    public static <S, T> PipelineModel<S, T> ofAny(Function<S, T> preparation, Model model) {
        if (model instanceof Classifier<?, ?> classifier) {
            return PipelineClassifier.of(preparation, (Classifier<T, ?>) classifier);
        }
        return model instanceof Regressor<?> regressor
                ? PipelineRegressor.of(preparation, (Regressor<T>) regressor)
                : new PipelineModel<>(preparation, model);
    }

    /** {@return the fitted preparation} */
    public final Function<S, T> preparation() {
        return preparation;
    }

    /** {@return the model of prepared rows} */
    public Model model() {
        return model;
    }

    /** {@return the class of the raw rows, if the preparation is one of Gramian's} Ask the {@link #model} for its kernel. */
    @Override
    public final InputSpace inputSpace() {
        if (preparation instanceof Encoder
                || preparation instanceof Encoder.Sparse
                || preparation instanceof Standardizer) {
            return InputSpace.of(double[].class);
        }
        return model.inputSpace()
                .type()
                .filter(type -> Archive.isIdentity(preparation))
                .map(InputSpace::of)
                .orElseGet(InputSpace::unknown);
    }

    @Override
    public final Evidence evidence() {
        return model.evidence();
    }

    @Override
    public final String toString() {
        return "Pipeline into " + model;
    }

    static <S, T> List<T> prepareAll(Function<S, T> prepare, List<? extends S> rows, Execution execution) {
        if (prepare instanceof Encoder encoder
                && encoder.dimension() > encoder.variables().size()) {
            Memory.require(
                    (double) rows.size() * encoder.dimension(),
                    execution,
                    "One-hot encoding " + Numbers.count(rows.size(), "row") + " as "
                            + Numbers.count(encoder.dimension(), "coordinate"),
                    "Or use Encoder.sparse, with a kernel on sparse vectors.");
        }
        List<T> prepared = new ArrayList<>(rows.size());
        for (S row : rows) {
            prepared.add(RowErrors.located("Row", prepared.size(), row, prepare));
        }
        return prepared;
    }

    static {
        Kinds.register("pipeline", PipelineModel.class, part -> part.store(), PipelineModel::restore);
    }

    private Archive store() {
        return new Archive().put("preparation", preparation).put("model", model);
    }

    private static <S, T> PipelineModel<S, T> restore(Archive archive) {
        return ofAny(archive.<Function<S, T>>part("preparation"), archive.get("model", Model.class));
    }
}
