package dev.gramian.io.internal;

import dev.gramian.machines.Model;
import dev.gramian.machines.pipeline.PipelineModel;
import java.util.function.Function;

/** Takes a model apart into its preparation and the machine behind that. */
public final class Pipelines {
    private Pipelines() {}

    public static Model machine(Model model) {
        return model instanceof PipelineModel<?, ?> pipeline ? machine(pipeline.model()) : model;
    }

    /** Returns what turns a raw row into an input of the {@link #machine}. */
    @SuppressWarnings("unchecked") // Each step takes what the one before it gives.
    public static <T> Function<T, Object> preparation(Model model) {
        return model instanceof PipelineModel<?, ?> pipeline
                ? ((Function<T, Object>) pipeline.preparation()).andThen(preparation(pipeline.model()))
                : row -> row;
    }
}
