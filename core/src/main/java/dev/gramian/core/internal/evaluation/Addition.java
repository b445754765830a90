package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/** {@code Σ ±kᵢ(x, z)}, from left to right. */
public final class Addition<T> extends Combination<T> {
    private final double[] signs;

    public Addition(List<Evaluator<T>> terms, List<Boolean> negated) {
        super(terms);
        this.signs = negated.stream().mapToDouble(minus -> minus ? -1 : 1).toArray();
    }

    @Override
    public double apply(T x, T z) {
        double sum = 0;
        for (int k = 0; k < signs.length; k++) {
            sum += signs[k] * operands().get(k).apply(x, z);
        }
        return sum;
    }

    @Override
    protected void combine(Operands values, Tile out, Workspace workspace) {
        Tile term = workspace.borrow(out);
        out.fill(0);
        for (int k = 0; k < signs.length; k++) {
            values.fill(k, term);
            out.addScaled(signs[k], term);
        }
        workspace.release(1);
    }

    @Override
    protected void weigh(int operand, Operands values, Tile weights, Workspace workspace) {
        for (int i = 0; i < weights.height(); i++) {
            Loops.affine(weights.row(i), signs[operand], 0, weights.width());
        }
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        int n = points.size();
        double[][] values = new double[n][n];
        double[][] scales = new double[n][n];
        for (int k = 0; k < signs.length; k++) {
            GramEstimate term = operands().get(k).estimate(points, accuracy);
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    values[i][j] += signs[k] * term.value(i, j);
                    scales[i][j] += term.scale(i, j);
                }
            }
        }
        return GramEstimate.of(n, (i, j) -> values[i][j], (i, j) -> scales[i][j], accuracy);
    }
}
