package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/** {@code f(k(x, z))}: a radial or dot-product profile, a scaling, a power or an exponential. */
public record Transform<T>(ScalarFunction function, Evaluator<T> operand) implements Evaluator<T> {
    @Override
    public double apply(T x, T z) {
        return function.value(operand.apply(x, z));
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return new Prepared(function, operand.prepare(inputs), operand);
    }

    @Override
    public int parameterCount() {
        return function.parameterCount() + operand.parameterCount();
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        GramEstimate inner = operand.estimate(points, accuracy);
        return GramEstimate.of(
                points.size(),
                (i, j) -> function.value(inner.value(i, j)),
                (i, j) -> function.scale(inner.value(i, j), inner.scale(i, j), accuracy),
                accuracy);
    }

    private record Prepared(ScalarFunction function, Batch inner, Evaluator<?> operand) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            inner.fill(((Prepared) columns).inner, out, workspace);
            double[] scratch = workspace.borrow(1, out.width()).row(0);
            for (int i = 0; i < out.height(); i++) {
                function.values(out.row(i), out.width(), scratch);
            }
            workspace.release(1);
        }

        @Override
        public Batch packed(Packing packing) {
            return new Prepared(function, inner.packed(packing), operand);
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            Batch other = ((Prepared) columns).inner;
            int own = function.parameterCount();
            boolean deeper = operand.parameterCount() > 0;
            Tile tile = workspace.borrow(weights);
            inner.fill(other, tile, workspace);
            double[][] scratch = workspace.borrow(2, tile.width()).rows();
            for (int i = 0; i < tile.height(); i++) {
                double[] row = tile.row(i);
                double[] weight = weights.row(i);
                function.addPartials(row, weight, tile.width(), sums, offset, scratch);
                if (deeper) {
                    function.slopes(row, tile.width(), scratch[0]);
                    Loops.multiply(row, weight, tile.width());
                }
            }
            workspace.release(1);
            if (deeper) {
                inner.addGradient(other, tile, sums, offset + own, workspace);
            }
            workspace.release(1);
        }
    }
}
