package dev.gramian.core.internal.numerics;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Reflections.Order;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;

/**
 * The SVD of a tall matrix by way of its upper bidiagonal form, which {@link Reflections} from the left and the right
 * in turn reduce it to. A very tall one is first reduced to a triangle, since that can be done by products.
 */
final class Bidiagonal {
    /** About how many entries one task reflects. */
    private static final int TASK = 1 << 17;

    private static final int LEAST_ROWS = 256;

    /** With no more columns than this, the triangle saves nothing. */
    private static final int NARROW = 16;

    private Bidiagonal() {}

    /** Decomposes the matrix that has these columns, and overwrites them. */
    static Decompositions.Singular singular(double[][] columns, Arena arena) {
        int n = columns.length;
        int m = columns[0].length;
        Decompositions.Singular svd;
        if (n > NARROW && m >= 1.5 * n) {
            double[][] triangle = new double[n][n];
            triangulate(columns, 0, n, triangle, arena);
            svd = singular(triangle, arena);
        } else {
            double[] diagonal = new double[n];
            double[] above = new double[n];
            double[][] right = new double[n - 1][n];
            for (int j = 0; j < n - 1; j++) {
                diagonal[j] = Reflections.clearAfter(columns[j], j);
                reflectColumns(columns, j, arena.execution());
                for (int k = j + 1; k < n; k++) {
                    right[j][k] = columns[k][j];
                }
                above[j] = Reflections.clearAfter(right[j], j + 1);
                reflectRows(columns, j + 1, right[j], arena.execution());
            }
            diagonal[n - 1] = Reflections.clearAfter(columns[n - 1], n - 1);
            svd = QrIteration.singular(diagonal, above);
            Reflections.apply(right, Order.BACKWARD, svd.right(), arena);
        }
        double[][] left = svd.left();
        Arrays.setAll(left, i -> Arrays.copyOf(left[i], m));
        Reflections.apply(columns, Order.BACKWARD, left, arena);
        return svd;
    }

    /** Replaces a range of columns by the reflections of their QR factorisation, and sets those columns of R. */
    private static void triangulate(double[][] columns, int from, int to, double[][] triangle, Arena arena) {
        if (to - from == 1) {
            System.arraycopy(columns[from], 0, triangle[from], 0, from);
            triangle[from][from] = Reflections.clearAfter(columns[from], from);
            return;
        }
        int middle = (from + to) >>> 1;
        triangulate(columns, from, middle, triangle, arena);
        Reflections.apply(
                Arrays.copyOfRange(columns, from, middle),
                Order.FORWARD,
                Arrays.copyOfRange(columns, middle, to),
                arena);
        triangulate(columns, middle, to, triangle, arena);
    }

    /** Applies the reflection that is in one column to the later columns. */
    private static void reflectColumns(double[][] columns, int j, Execution execution) {
        int step = Parallel.blocks(TASK, columns[j].length);
        Parallel.run(execution, Parallel.blocks(columns.length - j - 1, step), (task, workspace) -> {
            int first = j + 1 + task * step;
            for (int k = first; k < Math.min(columns.length, first + step); k++) {
                Reflections.reflect(columns[j], columns[k]);
            }
        });
    }

    /** Applies a reflection to the rows, from one row and column on. */
    private static void reflectRows(double[][] columns, int first, double[] v, Execution execution) {
        double[] shares = new double[columns[0].length];
        int step = Math.max(LEAST_ROWS, TASK / (v.length - first));
        Parallel.run(execution, Parallel.blocks(shares.length - first, step), (task, workspace) -> {
            int from = first + task * step;
            int to = from + Math.min(step, shares.length - from);
            for (int k = first; k < v.length; k++) {
                Loops.addScaled(shares, v[k], columns[k], from, to);
            }
            for (int k = v.length - 1; k >= first; k--) {
                Loops.addScaled(columns[k], -v[k], shares, from, to);
            }
        });
    }
}
