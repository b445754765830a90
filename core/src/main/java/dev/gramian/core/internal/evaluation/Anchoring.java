package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code k(x, z) − k(x, x₀) − k(x₀, z) + k(x₀, x₀)}: the inner product with the origin moved to {@code x₀}. */
public final class Anchoring<T> implements Evaluator<T> {
    private final Evaluator<T> operand;
    private final T anchor;
    private final double atAnchor;

    public Anchoring(Evaluator<T> operand, T anchor) {
        this.operand = operand;
        this.anchor = anchor;
        this.atAnchor = operand.apply(anchor, anchor);
    }

    @Override
    public double apply(T x, T z) {
        return combine(operand.apply(x, z), operand.apply(x, anchor), operand.apply(anchor, z));
    }

    private double combine(double xz, double xToAnchor, double anchorToZ) {
        return (xz + atAnchor) - (xToAnchor + anchorToZ);
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return new Prepared(
                this,
                operand.prepare(inputs),
                inputs.stream().mapToDouble(x -> operand.apply(x, anchor)).toArray(),
                inputs.stream().mapToDouble(z -> operand.apply(anchor, z)).toArray());
    }

    @Override
    public int parameterCount() {
        return operand.parameterCount();
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        int n = points.size();
        List<T> extended = new ArrayList<>(points);
        extended.add(anchor);
        GramEstimate k = operand.estimate(extended, accuracy);
        return GramEstimate.of(
                n,
                (i, j) -> combine(k.value(i, j), k.value(i, n), k.value(n, j)),
                (i, j) -> k.scale(i, j) + k.scale(i, n) + k.scale(n, j) + k.scale(n, n),
                accuracy);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Prepared(Anchoring<?> owner, Batch inner, double[] toAnchor, double[] fromAnchor) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared other = (Prepared) columns;
            inner.fill(other.inner, out, workspace);
            for (int i = 0; i < out.height(); i++) {
                double[] row = out.row(i);
                for (int j = 0; j < out.width(); j++) {
                    row[j] = owner.combine(row[j], toAnchor[i], other.fromAnchor[j]);
                }
            }
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            Batch other = ((Prepared) columns).inner;
            Tile byRow = Tile.allocate(weights.height(), 1);
            Tile byColumn = Tile.allocate(1, weights.width());
            double total = 0;
            for (int i = 0; i < weights.height(); i++) {
                Loops.addScaled(byColumn.row(0), -1, weights.row(i), weights.width());
                byRow.row(i)[0] =
                        -Arrays.stream(weights.row(i), 0, weights.width()).sum();
                total -= byRow.row(i)[0];
            }
            Batch origin = owner.prepareAnchor();
            inner.addGradient(other, weights, sums, offset, workspace);
            inner.addGradient(origin, byRow, sums, offset, workspace);
            origin.addGradient(other, byColumn, sums, offset, workspace);
            origin.addGradient(origin, Tile.of(total), sums, offset, workspace);
        }
    }

    private Batch prepareAnchor() {
        return operand.prepare(List.of(anchor));
    }
}
