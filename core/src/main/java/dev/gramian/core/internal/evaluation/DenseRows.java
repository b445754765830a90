package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Require;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Dense vectors of one length, with the layouts that block paths need, each made when it is first asked for. */
public final class DenseRows {
    private final double[][] rows;
    private final int dimension;

    // Threads may race to set these. They compute the same thing, so either result will do.
    private volatile double @Nullable [][] byCoordinate;
    private volatile double @Nullable [] squaredNorms;

    public DenseRows(List<? extends double[]> inputs) {
        rows = inputs.toArray(new double[0][]);
        dimension = rows.length == 0 ? 0 : rows[0].length;
        for (double[] row : rows) {
            Require.sameLength(row.length, dimension);
        }
    }

    public static void checkPair(double[] x, double[] z) {
        Require.sameLength(Require.finite(x).length, Require.finite(z).length);
    }

    public double[][] rows() {
        return rows;
    }

    public int dimension() {
        return dimension;
    }

    /** Returns the transpose: one array for each coordinate, along which inner loops can run. */
    public double[][] byCoordinate() {
        double[][] transposed = byCoordinate;
        if (transposed == null) {
            transposed = new double[dimension][rows.length];
            Loops.transpose(rows, 0, dimension, transposed);
            byCoordinate = transposed;
        }
        return transposed;
    }

    double[] squaredNorms() {
        double[] norms = squaredNorms;
        if (norms == null) {
            norms = new double[rows.length];
            Arrays.setAll(norms, i -> Loops.dot(rows[i], rows[i], dimension));
            squaredNorms = norms;
        }
        return norms;
    }
}
