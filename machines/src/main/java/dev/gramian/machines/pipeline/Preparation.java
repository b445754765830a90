package dev.gramian.machines.pipeline;

import dev.gramian.machines.Dataset;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * A step that learns, from training rows, how to turn any row into a machine's input. {@code Standardizer::fit} is one.
 *
 * @param <S> the type of the raw rows
 * @param <T> the type of the prepared rows
 */
@FunctionalInterface
public interface Preparation<S, T> {
    /**
     * {@return the fitted function, which must be immutable and thread-safe}
     *
     * @param rows the training rows
     */
    Function<S, T> fit(List<S> rows);

    /**
     * {@return the function that is fitted to a data set} By default the rows are {@linkplain Dataset#withRepeatedRows repeated} by their weights.
     *
     * @param data the training rows
     */
    default Function<S, T> fitTo(Dataset<? extends S> data) {
        return fit(Collections.unmodifiableList(data.withRepeatedRows().rows()));
    }
}
