package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code Σᵢ t(xᵢ, zᵢ)} over dense vectors.
 *
 * <p>A block is summed directly, coordinate by coordinate, in the same order as a pair and so to the same bits. On the
 * native engine, large blocks of inner products and of squared distances come from a matrix product instead.
 */
public record DenseSum(CoordinateTerm term) implements Evaluator<double[]> {
    /** The entries of the output that are kept in the first-level cache while the coordinates go by. */
    private static final int STRIP_ENTRIES = 2048;

    /** In fewer dimensions, copying to and from native memory costs more than the product saves. */
    private static final int NATIVE_DIMENSION = 48;

    /** Distances are tested for cancellation this many rows at a time. */
    private static final int CHECKED_ROWS = 16;

    @Override
    public double apply(double[] x, double[] z) {
        Require.sameLength(x.length, z.length);
        double sum = sum(x, z);
        // A sum of squares or products is finite only if every coordinate is.
        if (!(Double.isFinite(sum) && isQuadratic())) {
            DenseRows.checkPair(x, z);
        }
        return sum;
    }

    private boolean isQuadratic() {
        return term.equals(CoordinateTerm.SQUARED_DIFFERENCE) || term.equals(CoordinateTerm.PRODUCT);
    }

    private double sum(double[] x, double[] z) {
        double sum = 0;
        for (int k = 0; k < x.length; k++) {
            sum += term.term(x[k], z[k]);
        }
        return sum;
    }

    @Override
    public Batch prepare(List<? extends double[]> inputs) {
        return new Prepared(this, new DenseRows(inputs), null);
    }

    private record Packed(Packing packing, Matrix matrix) {}

    private record Prepared(
            DenseSum owner, DenseRows vectors, @Nullable Packed copy) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            owner.fill(this, (Prepared) columns, out, workspace);
        }

        @Override
        public Batch packed(Packing packing) {
            int count = vectors.rows().length;
            int dimension = vectors.dimension();
            if (!owner.suitsProducts(count, GramMatrices.TILE, dimension)
                    || !packing.hasRoom((double) count * dimension * Double.BYTES)) {
                return this;
            }
            return new Prepared(owner, vectors, new Packed(packing, matrix(packing)));
        }

        /** Returns the vectors in native memory, copying them there unless they are packed. */
        Matrix matrix(Packing packing) {
            if (copy != null) {
                return copy.matrix;
            }
            Matrix matrix = packing.allocate(vectors.rows().length, vectors.dimension());
            matrix.write(vectors.rows(), 0);
            return matrix;
        }
    }

    private boolean suitsProducts(int height, int width, int dimension) {
        return isQuadratic()
                && dimension >= NATIVE_DIMENSION
                && (long) height * width * dimension >= Workspace.SMALL_PRODUCT;
    }

    private void fill(Prepared rows, Prepared columns, Tile out, Workspace workspace) {
        DenseRows x = rows.vectors;
        DenseRows z = columns.vectors;
        Require.sameLength(x.dimension(), z.dimension());
        if (!suitsProducts(out.height(), out.width(), x.dimension()) || !workspace.isNative()) {
            int strip = Math.max(4, STRIP_ENTRIES / out.width());
            for (int top = 0; top < out.height(); top += strip) {
                sumStrip(x.rows(), top, Math.min(out.height(), top + strip), z.byCoordinate(), out);
            }
            return;
        }
        Packed either = rows.copy == null ? columns.copy : rows.copy;
        if (either == null) {
            workspace.multiply(x.rows(), z.rows(), 0, x.dimension(), out);
        } else {
            try (Packing scratch = either.packing.part()) {
                Matrix products = scratch.allocate(out.height(), out.width());
                if (x == z) {
                    products.clear();
                    products.addSquare(1, rows.matrix(scratch));
                } else {
                    products.setProduct(
                            rows.matrix(scratch), columns.matrix(scratch).transpose());
                }
                products.read(out.rows(), 0);
                if (x == z) {
                    out.mirror();
                }
            }
        }
        if (term.equals(CoordinateTerm.SQUARED_DIFFERENCE)) {
            toDistances(x, z, out, workspace);
        }
    }

    private void sumStrip(double[][] x, int top, int bottom, double[][] z, Tile out) {
        double[][] rows = out.rows();
        int width = out.width();
        for (int i = top; i < bottom; i++) {
            Arrays.fill(rows[i], 0, width, 0);
        }
        int k = 0;
        for (; k + 4 <= z.length; k += 4) {
            for (int i = top; i < bottom; i++) {
                term.addFour(rows[i], x[i], z, k, width);
            }
        }
        for (; k < z.length; k++) {
            for (int i = top; i < bottom; i++) {
                term.addOne(rows[i], x[i][k], z[k], width);
            }
        }
    }

    /** Turns inner products into {@code ‖x‖² + ‖z‖² − 2⟨x, z⟩}, and redoes what cancellation could spoil. */
    private void toDistances(DenseRows x, DenseRows z, Tile out, Workspace workspace) {
        double share = Cancellation.safeShare(x.dimension());
        double[] norms = z.squaredNorms();
        int width = out.width();
        double[] shortfalls = workspace.borrow(1, width).row(0);
        for (int top = 0; top < out.height(); top += CHECKED_ROWS) {
            int bottom = Math.min(out.height(), top + CHECKED_ROWS);
            Arrays.fill(shortfalls, 0, width, 0);
            for (int i = top; i < bottom; i++) {
                expand(out.row(i), x.squaredNorms()[i], norms, share, shortfalls, width);
            }
            if (!isZero(shortfalls, width)) {
                for (int i = top; i < bottom; i++) {
                    repair(x, i, z, share, out);
                }
            }
        }
        workspace.release(1);
    }

    /** Adds to a column's shortfall unless its distance is safe. That vectorises where a test of each would not. */
    private static void expand(double[] row, double norm, double[] norms, double share, double[] shortfalls, int n) {
        for (int j = 0; j < n; j++) {
            double total = norm + norms[j];
            double distance = total - 2 * row[j];
            double lack = share * total - distance;
            row[j] = distance;
            shortfalls[j] += lack + Math.abs(lack);
        }
    }

    private static boolean isZero(double[] values, int n) {
        for (int j = 0; j < n; j++) {
            if (values[j] != 0) {
                return false;
            }
        }
        return true;
    }

    private void repair(DenseRows x, int i, DenseRows z, double share, Tile out) {
        double[] row = out.row(i);
        double[] norms = z.squaredNorms();
        double norm = x.squaredNorms()[i];
        int spoiled = 0;
        for (int j = 0; j < out.width(); j++) {
            if (!(row[j] > share * (norm + norms[j]))) {
                if (++spoiled > 4 + out.width() / 8) {
                    sumStrip(x.rows(), i, i + 1, z.byCoordinate(), out);
                    return;
                }
                row[j] = sum(x.rows()[i], z.rows()[j]);
            }
        }
    }
}
