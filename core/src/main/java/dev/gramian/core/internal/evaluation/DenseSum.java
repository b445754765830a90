package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;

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

    @Override
    public double apply(double[] x, double[] z) {
        DenseRows.checkPair(x, z);
        return sum(x, z);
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
        return new Prepared(this, new DenseRows(inputs));
    }

    private record Prepared(DenseSum owner, DenseRows vectors) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            owner.fill(vectors, ((Prepared) columns).vectors, out, workspace);
        }
    }

    private void fill(DenseRows x, DenseRows z, Tile out, Workspace workspace) {
        int dimension = x.dimension();
        Require.sameLength(dimension, z.dimension());
        boolean distances = term.equals(CoordinateTerm.SQUARED_DIFFERENCE);
        if ((distances || term.equals(CoordinateTerm.PRODUCT))
                && dimension >= NATIVE_DIMENSION
                && (long) out.height() * out.width() * dimension >= Workspace.SMALL_PRODUCT
                && workspace.isNative()) {
            workspace.multiply(x.rows(), z.rows(), 0, dimension, out);
            for (int i = 0; distances && i < out.height(); i++) {
                toDistances(x, i, z, out);
            }
        } else {
            int strip = Math.max(4, STRIP_ENTRIES / out.width());
            for (int top = 0; top < out.height(); top += strip) {
                sumStrip(x.rows(), top, Math.min(out.height(), top + strip), z.byCoordinate(), out);
            }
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

    /** Turns a row of inner products into {@code ‖x‖² + ‖z‖² − 2⟨x, z⟩}, and redoes what cancellation could spoil. */
    private void toDistances(DenseRows x, int i, DenseRows z, Tile out) {
        double[] row = out.row(i);
        double[] norms = z.squaredNorms();
        double norm = x.squaredNorms()[i];
        double share = Cancellation.safeShare(x.dimension());
        int spoiled = 0;
        for (int j = 0; j < out.width(); j++) {
            double total = norm + norms[j];
            row[j] = total - 2 * row[j];
            if (!(row[j] > share * total)) {
                if (++spoiled > 4 + out.width() / 8) {
                    sumStrip(x.rows(), i, i + 1, z.byCoordinate(), out);
                    return;
                }
                row[j] = sum(x.rows()[i], z.rows()[j]);
            }
        }
    }
}
