package dev.gramian.core.internal.numerics;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import java.util.Arrays;

/** Products with a symmetric matrix that is stored as its lower triangle, or in full. */
public final class Symmetric {
    private static final int STRIP = 32;
    private static final int COLUMNS = 1024;
    private static final int PARTS = 16;

    /** The vectors that share one pass over the matrix. */
    static final int GROUP = 16;

    /** With fewer vectors than this, plain inner products beat a matrix product. */
    static final int FEW = 4;

    private Symmetric() {}

    /** Returns {@code Ax} for each vector {@code x}. */
    public static double[][] multiply(double[][] triangle, double[][] vectors, Execution execution) {
        int n = triangle.length;
        double[][] products = new double[vectors.length][n];
        Parallel.run(execution, Parallel.blocks(vectors.length, GROUP), (group, workspace) -> {
            double[][] some = group(vectors, group);
            double[][] sums = group(products, group);
            Tile left = workspace.borrow(some.length, STRIP);
            for (int top = 0; top < n; top += STRIP) {
                Parallel.checkInterrupt();
                double[][] strip = Arrays.copyOfRange(triangle, top, Math.min(n, top + STRIP));
                if (some.length >= FEW) {
                    workspace.multiply(some, strip, 0, top, left);
                }
                for (int v = 0; v < some.length; v++) {
                    for (int i = 0; i < strip.length; i++) {
                        sums[v][top + i] = some.length >= FEW ? left.row(v)[i] : Loops.dot(strip[i], some[v], top);
                    }
                    addSquare(strip, top, some[v], sums[v]);
                    Loops.addCombination(
                            sums[v], Arrays.copyOfRange(some[v], top, top + strip.length), strip, strip.length, top);
                }
            }
            workspace.release(1);
        });
        return products;
    }

    /** Returns {@code Ax} for each vector, where the matrix is stored in full. Threads share its columns. */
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

    /** Returns {@code Ax} for a few vectors. Threads share the triangle, in parts that don't depend on how many they are. */
    public static double[][] multiplyFew(double[][] triangle, double[][] vectors, Execution execution) {
        int n = triangle.length;
        double[][][] sums = new double[PARTS][vectors.length][n];
        Parallel.run(execution, PARTS, (part, workspace) -> {
            for (int top = part * STRIP; top < n; top += PARTS * STRIP) {
                for (int from = top; from < Math.min(n, top + STRIP); from += FEW) {
                    double[][] rows = Arrays.copyOfRange(triangle, from, Math.min(n, from + FEW));
                    for (int v = 0; v < vectors.length; v++) {
                        addRows(rows, from, vectors[v], sums[part][v]);
                    }
                }
            }
        });
        for (int part = 1; part < PARTS; part++) {
            for (int v = 0; v < vectors.length; v++) {
                Loops.addScaled(sums[0][v], 1, sums[part][v], n);
            }
        }
        return sums[0];
    }

    private static void addRows(double[][] rows, int top, double[] x, double[] sums) {
        Loops.addCombination(sums, Arrays.copyOfRange(x, top, top + rows.length), rows, rows.length, top);
        for (int i = 0; i < rows.length; i++) {
            sums[top + i] += Loops.dot(rows[i], x, top);
        }
        addSquare(rows, top, x, sums);
    }

    /** Replaces a matrix, full or a triangle, by {@code HAH}, whose rows and columns sum to 0, and returns the means that its rows had. */
    public static double[] centre(double[][] matrix, Execution execution) {
        int n = matrix.length;
        double[] shares = new double[n];
        Arrays.fill(shares, 1.0 / n);
        double[] means = multiplyFew(matrix, new double[][] {shares}, execution)[0];
        double total = Loops.dot(means, shares, n);
        Parallel.run(execution, Parallel.blocks(n, STRIP), (strip, workspace) -> {
            for (int i = strip * STRIP; i < Math.min(n, (strip + 1) * STRIP); i++) {
                centreRow(matrix[i], means[i], means, total);
            }
        });
        return means;
    }

    private static void centreRow(double[] row, double own, double[] means, double total) {
        for (int j = 0; j < row.length; j++) {
            row[j] = row[j] - (own + means[j]) + total;
        }
    }

    static double[][] group(double[][] vectors, int group) {
        return Arrays.copyOfRange(vectors, group * GROUP, Math.min(vectors.length, (group + 1) * GROUP));
    }

    /** Adds the part of the product that comes from the strip's square on the diagonal. */
    private static void addSquare(double[][] strip, int top, double[] x, double[] sums) {
        for (int i = top; i < top + strip.length; i++) {
            double[] row = strip[i - top];
            for (int j = top; j < i; j++) {
                sums[i] += row[j] * x[j];
                sums[j] += row[j] * x[i];
            }
            sums[i] += row[i] * x[i];
        }
    }
}
