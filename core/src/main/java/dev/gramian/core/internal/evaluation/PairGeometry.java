package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/**
 * {@code f(k(x, x), k(x, z), k(z, z))}: a normalisation, or a distance or an angle in a kernel's own space.
 *
 * <p>A pair of one object needs one value of the operand instead of three, which keeps the cost of nested layers
 * polynomial in their depth.
 */
public record PairGeometry<T>(PairGeometryFunction function, Evaluator<T> operand) implements Evaluator<T> {
    @Override
    public double apply(T x, T z) {
        double xz = operand.apply(x, z);
        double xx = x == z ? xz : operand.apply(x, x);
        double zz = x == z ? xz : operand.apply(z, z);
        function.requireAccurate(xx, xz, zz);
        return value(xx, xz, zz);
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        double[] diagonal =
                inputs.stream().mapToDouble(x -> operand.apply(x, x)).toArray();
        return new Prepared<>(this, inputs, operand.prepare(inputs), diagonal);
    }

    @Override
    public int parameterCount() {
        return operand.parameterCount();
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        GramEstimate k = operand.estimate(points, accuracy);
        return GramEstimate.of(
                points.size(),
                (i, j) -> value(k.value(i, i), k.value(i, j), k.value(j, j)),
                (i, j) -> i == j
                        ? GramEstimate.spread(v -> value(v, v, v), k.value(i, i), accuracy * k.scale(i, i)) / accuracy
                        : spread(k, i, j, accuracy) / accuracy,
                accuracy);
    }

    /** Returns how far the value moves over the corners of the box in which the three true values lie. */
    private double spread(GramEstimate k, int i, int j, double accuracy) {
        double centre = value(k.value(i, i), k.value(i, j), k.value(j, j));
        double most = 0;
        for (int corner = 0; corner < 8; corner++) {
            double moved = value(
                    k.value(i, i) + ((corner & 1) == 0 ? accuracy : -accuracy) * k.scale(i, i),
                    k.value(i, j) + ((corner & 2) == 0 ? accuracy : -accuracy) * k.scale(i, j),
                    k.value(j, j) + ((corner & 4) == 0 ? accuracy : -accuracy) * k.scale(j, j));
            // A corner with no value means that a diagonal entry may be zero, where anything can happen.
            most = Double.isNaN(moved) ? Double.POSITIVE_INFINITY : Math.max(most, Math.abs(moved - centre));
        }
        return most;
    }

    /** An overflow in the operand must surface, and not pass as a finite ratio. */
    private double value(double xx, double xz, double zz) {
        return Double.isFinite(xx) && Double.isFinite(xz) && Double.isFinite(zz)
                ? function.value(xx, xz, zz)
                : Double.NaN;
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Prepared<T>(PairGeometry<T> owner, List<? extends T> inputs, Batch inner, double[] diagonal)
            implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared<T> other = cast(columns);
            inner.fill(other.inner, out, workspace);
            for (int i = 0; i < out.height(); i++) {
                double[] row = out.row(i);
                for (int j = 0; j < out.width(); j++) {
                    row[j] = owner.value(diagonal[i], settle(row[j], i, other, j), other.diagonal[j]);
                }
            }
        }

        @Override
        public Batch packed(Packing packing) {
            return new Prepared<>(owner, inputs, inner.packed(packing), diagonal);
        }

        /** Replaces a block's value by the pair's, where only that is rounded as the diagonal was. */
        private double settle(double xz, int i, Prepared<T> other, int j) {
            if (inputs.get(i) == other.inputs.get(j)) {
                return diagonal[i];
            }
            if (!owner.function.isDelicate(diagonal[i], xz, other.diagonal[j])) {
                return xz;
            }
            double settled = owner.operand.apply(inputs.get(i), other.inputs.get(j));
            owner.function.requireAccurate(diagonal[i], settled, other.diagonal[j]);
            return settled;
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            Prepared<T> other = cast(columns);
            double[] rowWeights = new double[weights.height()];
            double[] columnWeights = new double[weights.width()];
            double[] slopes = new double[3];
            Tile tile = workspace.borrow(weights);
            inner.fill(other.inner, tile, workspace);
            for (int i = 0; i < tile.height(); i++) {
                double[] row = tile.row(i);
                for (int j = 0; j < tile.width(); j++) {
                    owner.function.slopes(diagonal[i], settle(row[j], i, other, j), other.diagonal[j], slopes);
                    double weight = weights.row(i)[j];
                    if (inputs.get(i) == other.inputs.get(j)) {
                        row[j] = weight * (slopes[0] + slopes[1] + slopes[2]);
                    } else {
                        rowWeights[i] += weight * slopes[0];
                        row[j] = weight * slopes[1];
                        columnWeights[j] += weight * slopes[2];
                    }
                }
            }
            inner.addGradient(other.inner, tile, sums, offset, workspace);
            workspace.release(1);
            addDiagonalGradient(rowWeights, sums, offset, workspace);
            other.addDiagonalGradient(columnWeights, sums, offset, workspace);
        }

        private void addDiagonalGradient(double[] weights, double[] sums, int offset, Workspace workspace) {
            for (int i = 0; i < weights.length; i++) {
                if (weights[i] != 0) {
                    Batch alone = owner.operand.prepare(inputs.subList(i, i + 1));
                    alone.addGradient(alone, Tile.of(weights[i]), sums, offset, workspace);
                }
            }
        }

        @SuppressWarnings("unchecked") // Both batches come from the same evaluator.
        private Prepared<T> cast(Batch columns) {
            return (Prepared<T>) columns;
        }
    }
}
