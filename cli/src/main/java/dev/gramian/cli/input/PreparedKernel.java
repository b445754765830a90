package dev.gramian.cli.input;

import dev.gramian.core.Similarity;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** A kernel expression, fitted to some rows: their preparation, the prepared rows, and any length or table from them. */
public record PreparedKernel<T>(UnaryOperator<T> preparation, List<T> rows, Similarity<T> similarity) {
    /** Returns the mean of {@code k(x, x)}, or 1 if that isn't positive. */
    public double meanDiagonal() {
        double mean = DoubleStream.of(similarity.diagonal(rows)).average().orElse(0);
        return mean > 0 ? mean : 1;
    }

    List<T> prepare(List<? extends T> raw) {
        return raw.stream().map(preparation).toList();
    }
}
