package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;

/** The same value for every pair. The value is its one hyperparameter. */
public record Constant<T>(double value) implements Evaluator<T>, Batch {
    @Override
    public double apply(T x, T z) {
        return value;
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return this;
    }

    @Override
    public int parameterCount() {
        return 1;
    }

    @Override
    public void fill(Batch columns, Tile out, Workspace workspace) {
        out.fill(value);
    }

    @Override
    public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
        for (int i = 0; i < weights.height(); i++) {
            sums[offset] += Arrays.stream(weights.row(i), 0, weights.width()).sum();
        }
    }
}
