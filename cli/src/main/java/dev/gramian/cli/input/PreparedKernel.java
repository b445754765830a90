package dev.gramian.cli.input;

import dev.gramian.core.Similarity;
import java.util.List;
import java.util.function.UnaryOperator;

/** A kernel expression, fitted to some rows: their preparation, the prepared rows, and any length or table from them. */
public record PreparedKernel<T>(UnaryOperator<T> preparation, List<T> rows, Similarity<T> similarity) {

    List<T> prepare(List<? extends T> raw) {
        return raw.stream().map(preparation).toList();
    }
}
