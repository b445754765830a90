package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/** Another evaluator's values, with its hyperparameters held where they are and hidden. */
public record Frozen<T>(Evaluator<T> operand) implements Evaluator<T> {
    @Override
    public double apply(T x, T z) {
        return operand.apply(x, z);
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return new Prepared(operand.prepare(inputs));
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        return operand.estimate(points, accuracy);
    }

    private record Prepared(Batch inner) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            inner.fill(((Prepared) columns).inner, out, workspace);
        }

        @Override
        public Batch packed(Packing packing) {
            return new Prepared(inner.packed(packing));
        }
    }
}
