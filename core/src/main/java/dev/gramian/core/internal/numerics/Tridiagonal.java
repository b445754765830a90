package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Reflections.Order;
import dev.gramian.core.internal.runtime.Arena;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The tridiagonal form of a symmetric matrix, which {@link Reflections} reduce it to. Each subtracts {@code vw' + wv'}
 * from the matrix {@code A}, where {@code w = Av − (v'Av/2)v}.
 *
 * @param beside the entry after each one on the diagonal, the last being 0
 * @param carryBack turns eigenvectors of this form into the matrix's, while the arena is open
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
record Tridiagonal(double[] diagonal, double[] beside, Consumer<double[][]> carryBack) {
    /** Up to this order, plain loops are quicker than panels. */
    private static final int SMALL = 128;

    /** Reduces a multiple of the matrix that has this lower triangle. */
    static Tridiagonal of(double[][] lower, double factor, Arena arena) {
        int n = lower.length;
        if (n > SMALL) {
            return new PanelReduction(n, arena).reduce(lower, factor);
        }
        double[][] rows = new double[n][];
        for (int i = 0; i < n; i++) {
            rows[i] = new double[n];
            for (int j = 0; j <= i; j++) {
                rows[i][j] = factor * lower[i][j];
                rows[j][i] = rows[i][j];
            }
        }
        double[] diagonal = new double[n];
        double[] beside = new double[n];
        double[] w = new double[n];
        for (int i = 0; i < n; i++) {
            double[] v = rows[i];
            diagonal[i] = v[i];
            if (i == n - 1) {
                break;
            }
            beside[i] = Reflections.clearAfter(v, i + 1);
            Arrays.fill(w, 0);
            for (int k = i + 1; k < n; k++) {
                Loops.addScaled(w, v[k], rows[k], i + 1, n);
            }
            Loops.addScaled(w, -Loops.dot(w, v, n) / 2, v, n);
            for (int k = i + 1; k < n; k++) {
                subtractPair(rows[k], k, v, w, i + 1);
            }
        }
        return new Tridiagonal(
                diagonal,
                beside,
                vectors -> Reflections.apply(Arrays.copyOf(rows, Math.max(0, n - 1)), Order.BACKWARD, vectors, arena));
    }

    /** Subtracts a row of {@code vw' + wv'}, from a column on. */
    private static void subtractPair(double[] row, int i, double[] v, double[] w, int from) {
        double a = v[i];
        double b = w[i];
        for (int j = from; j < row.length; j++) {
            row[j] -= a * w[j] + b * v[j];
        }
    }
}
