package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/** {@code Π kᵢ(x, z)}, from left to right. */
public final class Multiplication<T> extends Combination<T> {
    public Multiplication(List<Evaluator<T>> factors) {
        super(factors);
    }

    @Override
    public double apply(T x, T z) {
        double product = 1;
        for (Evaluator<T> factor : operands()) {
            product *= factor.apply(x, z);
        }
        return product;
    }

    @Override
    protected void combine(Operands values, Tile out, Workspace workspace) {
        values.fill(0, out);
        weigh(0, values, out, workspace);
    }

    @Override
    protected void weigh(int operand, Operands values, Tile weights, Workspace workspace) {
        Tile factor = workspace.borrow(weights);
        for (int k = 0; k < operands().size(); k++) {
            if (k != operand) {
                values.fill(k, factor);
                weights.multiply(factor);
            }
        }
        workspace.release(1);
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        GramEstimate product = operands().get(0).estimate(points, accuracy);
        for (Evaluator<T> factor : operands().subList(1, operands().size())) {
            GramEstimate a = product;
            GramEstimate b = factor.estimate(points, accuracy);
            product = GramEstimate.of(
                    points.size(),
                    (i, j) -> a.value(i, j) * b.value(i, j),
                    (i, j) -> a.scale(i, j) * (Math.abs(b.value(i, j)) + accuracy * b.scale(i, j))
                            + b.scale(i, j) * Math.abs(a.value(i, j)),
                    accuracy);
        }
        return product;
    }
}
