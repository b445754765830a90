package dev.gramian.core.internal.numerics;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.Arrays;

/**
 * The symmetric eigendecomposition and the thin SVD. Reflections reduce the matrix to two diagonals, that is decomposed, and the reflections carry the vectors back.
 *
 * <p>A symmetric matrix is given by its lower triangle, and whatever else its rows hold is ignored. No argument is
 * changed. A {@link NumericalException} says that an entry or a result isn't finite, or that there was no convergence.
 */
public final class Decompositions {
    /** Work of no more multiplications than this is over before the native engine would have loaded. */
    private static final int MOST_PORTABLE = 256 * 256 * 256;

    private Decompositions() {}

    /** Eigenvalues in increasing order; {@code vectors[i]} is the unit eigenvector of {@code values[i]}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    public record Eigen(double[] values, double[][] vectors) {
        static Eigen sorted(double[] values, double[][] vectors) {
            sort(values, 1, vectors);
            return new Eigen(values, vectors);
        }
    }

    /** A thin SVD in decreasing order; {@code left[i]} and {@code right[i]} belong to {@code values[i]}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    public record Singular(double[] values, double[][] left, double[][] right) {
        static Singular sorted(double[] values, double[][] left, double[][] right) {
            sort(values, -1, left, right);
            return new Singular(values, left, right);
        }
    }

    /** Returns the eigenvalues in increasing order. */
    public static double[] eigenvalues(double[][] lower, Execution execution) {
        int n = lower.length;
        requireRoom(1.0 * n * n, n, n, execution);
        double unit = unit(lower, true);
        try (Arena arena = arena(n, n, execution)) {
            Tridiagonal form = Tridiagonal.of(lower, 1 / unit, arena);
            return scaled(
                    QrIteration.eigen(form.diagonal(), form.beside(), false).values(), unit);
        }
    }

    /** Returns all the eigenpairs. */
    public static Eigen eigen(double[][] lower, Execution execution) {
        return eigen(lower, lower.length, execution);
    }

    /** Returns some number of the largest eigenpairs. */
    public static Eigen eigen(double[][] lower, int count, Execution execution) {
        int n = lower.length;
        // The reflections, the vectors, and the engine's copy of the vectors.
        requireRoom(3.0 * n * n, n, n, execution);
        double unit = unit(lower, true);
        try (Arena arena = arena(n, n, execution)) {
            Tridiagonal form = Tridiagonal.of(lower, 1 / unit, arena);
            Eigen all = DivideAndConquer.eigen(form.diagonal(), form.beside(), arena);
            double[][] vectors = Arrays.copyOfRange(all.vectors, n - count, n);
            form.carryBack().accept(vectors);
            return new Eigen(scaled(Arrays.copyOfRange(all.values, n - count, n), unit), vectors);
        }
    }

    /** Returns the thin SVD of a matrix. */
    public static Singular singular(double[][] rows, Execution execution) {
        int width = rows.length == 0 ? 0 : rows[0].length;
        int m = Math.max(rows.length, width);
        int n = Math.min(rows.length, width);
        if (n == 0) {
            return new Singular(new double[0], new double[0][], new double[0][]);
        }
        // The reflections and the vectors of the long side, the engine's copies of both, and those of the short side.
        requireRoom(4.0 * m * n + 2.0 * n * n, rows.length, width, execution);
        double unit = unit(rows, false);
        boolean tall = n == width;
        try (Arena arena = arena(m, n, execution)) {
            Singular svd = Bidiagonal.singular(shorterSide(rows, tall, 1 / unit), arena);
            return new Singular(scaled(svd.values, unit), tall ? svd.left : svd.right, tall ? svd.right : svd.left);
        }
    }

    private static void requireRoom(double doubles, int height, int width, Execution execution) {
        Memory.require(
                doubles,
                execution,
                "Decomposing a matrix of " + Numbers.count(height) + " by " + Numbers.count(width),
                "Or use fewer rows.");
    }

    /** Returns a multiple of the columns of a tall matrix, or of the rows of a wide one. */
    private static double[][] shorterSide(double[][] rows, boolean tall, double factor) {
        int d = rows[0].length;
        double[][] lines = tall ? new double[d][rows.length] : Vectors.copy(rows);
        if (tall) {
            Loops.transpose(rows, 0, d, lines);
        }
        for (double[] line : lines) {
            Loops.affine(line, factor, 0, line.length);
        }
        return lines;
    }

    private static Arena arena(int longer, int shorter, Execution execution) {
        double multiplications = (double) longer * shorter * shorter;
        return new Arena(execution, multiplications > MOST_PORTABLE ? multiplications : 0);
    }

    /** Returns a power of two near the largest entry. In that unit no square overflows, and none that matters underflows. */
    private static double unit(double[][] rows, boolean triangle) {
        int exponent = Double.MIN_EXPONENT;
        for (int i = 0; i < rows.length; i++) {
            double[] row = rows[i];
            for (int j = 0, end = triangle ? i + 1 : row.length; j < end; j++) {
                exponent = Math.max(exponent, Math.getExponent(row[j]));
            }
            if (exponent > Double.MAX_EXPONENT) {
                throw new NumericalException("Row " + i + " of a matrix to decompose isn't finite. Scale the inputs.");
            }
        }
        return Math.scalb(1.0, exponent);
    }

    private static double[] scaled(double[] values, double unit) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= unit;
            if (!Double.isFinite(values[i])) {
                throw new NumericalException("The spectrum of a matrix overflows. Scale the inputs.");
            }
        }
        return values;
    }

    /** Sorts values by a multiple of them, and their vectors with them. Its quadratic time is nothing beside the rest. */
    private static void sort(double[] values, int sign, double[][]... sides) {
        for (int i = 0; i < values.length; i++) {
            int least = i;
            for (int j = i + 1; j < values.length; j++) {
                if (sign * values[j] < sign * values[least]) {
                    least = j;
                }
            }
            double value = values[least];
            values[least] = values[i];
            values[i] = value;
            for (double[][] vectors : sides) {
                double[] vector = vectors[least];
                vectors[least] = vectors[i];
                vectors[i] = vector;
            }
        }
    }
}
