package dev.gramian.core.internal.numerics;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;

/** Work on a symmetric matrix that is stored in full. */
public final class Symmetric {
    private static final int STRIP = 32;
    private static final int COLUMNS = 1024;

    private Symmetric() {}

    /** Returns {@code Ax} for each vector {@code x}. Threads share its columns. */
    public static double[][] multiplyFull(double[][] matrix, double[][] vectors, Execution execution) {
        int n = matrix.length;
        double[][] products = new double[vectors.length][n];
        int width = Math.min(COLUMNS, 64 * Parallel.blocks(n, 64 * execution.threads()));
        Parallel.run(execution, Parallel.blocks(n, width), (task, workspace) -> {
            int to = Math.min(n, (task + 1) * width);
            for (int i = 0; i + 4 <= n; i += 4) {
                for (int v = 0; v < vectors.length; v++) {
                    Loops.addScaled4(products[v], vectors[v], i, matrix, i, task * width, to);
                }
            }
        });
        for (int i = n - n % 4; i < n; i++) {
            for (int v = 0; v < vectors.length; v++) {
                Loops.addScaled(products[v], vectors[v][i], matrix[i], n);
            }
        }
        return products;
    }

    /** Replaces a matrix by {@code HAH}, whose rows and columns sum to 0. */
    public static void centre(double[][] matrix, Execution execution) {
        int n = matrix.length;
        double[] shares = new double[n];
        Arrays.fill(shares, 1.0 / n);
        double[] means = multiplyFull(matrix, new double[][] {shares}, execution)[0];
        double total = Loops.dot(means, shares, n);
        Parallel.run(execution, Parallel.blocks(n, STRIP), (strip, workspace) -> {
            for (int i = strip * STRIP; i < Math.min(n, (strip + 1) * STRIP); i++) {
                centreRow(matrix[i], means[i], means, total);
            }
        });
    }

    private static void centreRow(double[] row, double own, double[] means, double total) {
        for (int j = 0; j < row.length; j++) {
            row[j] = row[j] - (own + means[j]) + total;
        }
    }
}
