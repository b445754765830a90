package dev.gramian.io.internal;

import dev.gramian.machines.Model;
import dev.gramian.machines.auto.AutoModel;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.variable.Variable;
import java.util.List;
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

    /** Returns the variables of a raw row, or none if neither the preparation nor an automatic model says. */
    public static List<Variable> variables(Model model) {
        if (model instanceof DecisionClassifier<?, ?> decided) {
            return variables(decided.model());
        }
        if (model instanceof PipelineModel<?, ?> pipeline && pipeline.preparation() instanceof Encoder encoder) {
            return encoder.variables();
        }
        return model instanceof AutoModel auto ? auto.variables() : List.of();
    }
}
