package dev.gramian.machines.internal;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.RowErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** A predictor that gains nothing from a batch, except that its rows are shared among the threads. */
@FunctionalInterface
public interface RowByRow<T> extends Predictor<T> {
    @Override
    default void stream(List<? extends T> rows, Execution execution, ObjIntConsumer<double[]> sink) {
        List<T> inputs = new ArrayList<>(rows);
        int size = 32;
        Parallel.run(execution, "Predicting", Parallel.blocks(inputs.size(), size), (block, workspace) -> {
            for (int i = block * size; i < Math.min(inputs.size(), (block + 1) * size); i++) {
                sink.accept(RowErrors.<T, double[]>located("Row", i, inputs.get(i), this::apply), i);
            }
        });
    }
}
