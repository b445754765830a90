package dev.gramian.core.internal.numerics;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A Cholesky factor on the heap, {@code A + shift·I = LL'}, with its triangular solves. This is the form that a model
 * keeps. Symmetric and triangular matrices are stored as their lower triangles: row {@code i} has {@code i + 1} entries.
 */
public final class Cholesky {
    private static final int BLOCK = 256;
    private static final int STEP = 64;
    private static final int UPPER_STEP = 4;

    /** The vectors that share one pass over the factor. */
    private static final int GROUP = 16;

    /** With fewer vectors than this, plain inner products beat a matrix product. */
    private static final int FEW = 4;

    private final double[][] lower;

    /** It costs as much as the factor did, so it is kept once it is known. */
    private volatile double @Nullable [] inverseDiagonal;

    private Cholesky(double[][] lower) {
        this.lower = lower;
    }

    /** Takes over a factor that was found in another way. */
    public static Cholesky of(double[][] lower) {
        return new Cholesky(lower);
    }

    /** Returns the factor's rows themselves. */
    public double[][] rows() {
        return lower;
    }

    /** Returns the logarithm of the determinant of {@code LL'}. */
    public double logDeterminant() {
        return 2
                * IntStream.range(0, lower.length)
                        .mapToDouble(i -> StrictMath.log(lower[i][i]))
                        .sum();
    }

    /** Factors a lower triangle, or returns nothing if a pivot is lost in rounding or negative. */
    public static Optional<Cholesky> factor(double[][] triangle, double shift, Execution execution) {
        return factor(SymmetricTiles.of(triangle), shift, execution);
    }

    public static Optional<Cholesky> factor(SymmetricTiles matrix, double shift, Execution execution) {
        try (Arena arena = Arena.forOrder(matrix.size(), execution)) {
            return TiledCholesky.factor(arena, matrix, shift, Precision.DOUBLE).map(TiledCholesky::moveToHeap);
        }
    }

    /** Replaces each vector {@code b} by {@code L⁻¹b}, on this thread. */
    public void solveLower(double[][] vectors, Workspace workspace) {
        if (vectors.length < FEW) {
            for (int i = 0; i < lower.length; i++) {
                for (double[] x : vectors) {
                    x[i] = (x[i] - Loops.dot(lower[i], x, i)) / lower[i][i];
                }
            }
            return;
        }
        for (int column = 0; column < lower.length; column += BLOCK) {
            eliminate(vectors, 0, column, workspace);
        }
    }

    /** Replaces each vector {@code b} by {@code L'⁻¹b}, on this thread. */
    public void solveUpper(double[][] vectors) {
        for (int bottom = lower.length; bottom > 0; bottom -= UPPER_STEP) {
            for (double[] x : vectors) {
                solveUpper(x, Math.max(0, bottom - UPPER_STEP), bottom);
            }
        }
    }

    /** Replaces each vector {@code b} by {@code (LL')⁻¹b}. */
    public void solve(double[][] vectors, Execution execution) {
        Parallel.run(execution, Parallel.blocks(vectors.length, GROUP), (group, workspace) -> {
            double[][] some = Arrays.copyOfRange(vectors, group * GROUP, Math.min(vectors.length, (group + 1) * GROUP));
            solveLower(some, workspace);
            solveUpper(some);
        });
    }

    /** Solves a few entries of {@code L'x = b}, from the last, and takes them out of all the earlier ones in one pass. */
    private void solveUpper(double[] x, int top, int bottom) {
        double[] negated = new double[bottom - top];
        for (int i = bottom - 1; i >= top; i--) {
            x[i] /= lower[i][i];
            negated[i - top] = -x[i];
            for (int j = top; j < i; j++) {
                x[j] -= x[i] * lower[i][j];
            }
        }
        Loops.addCombination(x, negated, Arrays.copyOfRange(lower, top, bottom), negated.length, top);
    }

    /** Returns the diagonal of {@code (LL')⁻¹}, whose entry {@code i} is {@code ‖L⁻¹eᵢ‖²}. */
    public double[] inverseDiagonal(Execution execution) {
        double[] known = inverseDiagonal;
        if (known == null) {
            try (Arena arena = Arena.forOrder(lower.length, execution)) {
                known = Triangle.copy(arena, lower).inverseDiagonal(0);
            }
            inverseDiagonal = known;
        }
        return known.clone();
    }

    /** Returns the lower triangle of {@code L⁻¹SL'⁻¹}, given that of a symmetric {@code S}. It needs room for two more triangles. */
    public double[][] solveBothSides(double[][] symmetric, Execution execution) {
        try (Arena arena = Arena.forOrder(lower.length, execution)) {
            Triangle factor = Triangle.copy(arena, lower);
            Triangle solved = factor.solveBothSides(symmetric);
            factor.free();
            return solved.moveToHeap();
        }
    }

    /** Returns {@code L⁻¹eᵢ} for each {@code i}, which is 0 before entry {@code i}. Their inner products are {@code (LL')⁻¹}. */
    public double[][] inverseColumns(Execution execution) {
        int n = lower.length;
        double[][] columns = new double[n][n];
        Parallel.run(
                execution,
                Parallel.blocks(n, BLOCK),
                (block, workspace) -> solveUnits(slice(columns, block * BLOCK), block * BLOCK, workspace));
        return columns;
    }

    private void solveUnits(double[][] zeros, int top, Workspace workspace) {
        for (int i = 0; i < zeros.length; i++) {
            zeros[i][top + i] = 1;
        }
        for (int column = top; column < lower.length; column += BLOCK) {
            eliminate(zeros, top, column, workspace);
        }
    }

    /** Solves one block of entries of each row, given that the earlier ones are solved and zero before {@code first}. */
    private void eliminate(double[][] rows, int first, int column, Workspace workspace) {
        Parallel.checkInterrupt();
        double[][] pivots = slice(lower, column);
        int width = rows.length;
        Tile solved = workspace.borrow(pivots.length, width);
        workspace.multiply(pivots, rows, first, column, solved);
        Tile part = workspace.borrow(STEP, width);
        double[] factors = new double[STEP];
        // Substitution runs in plain loops, so it is kept to short steps, with a product for what lies before each.
        for (int from = 0; from < pivots.length; from += STEP) {
            double[][] some = Arrays.copyOfRange(pivots, from, Math.min(pivots.length, from + STEP));
            workspace.multiply(some, rows, column, column + from, part);
            for (int k = 0; k < some.length; k++) {
                double[] line = part.row(k);
                Loops.addScaled(line, 1, solved.row(from + k), width);
                System.arraycopy(some[k], column + from, factors, 0, k);
                Loops.addCombination(line, factors, part.rows(), k, width);
                finishLine(line, rows, column + from + k, some[k][column + from + k]);
            }
        }
        workspace.release(2);
    }

    private static void finishLine(double[] line, double[][] rows, int column, double pivot) {
        for (int i = 0; i < rows.length; i++) {
            line[i] = (rows[i][column] - line[i]) / pivot;
            rows[i][column] = line[i];
        }
    }

    private static double[][] slice(double[][] rows, int top) {
        return Arrays.copyOfRange(rows, top, Math.min(rows.length, top + BLOCK));
    }

    /** Returns the factored matrix times a vector. */
    public double[] multiply(double[] vector) {
        double[] half = new double[vector.length];
        for (int i = 0; i < vector.length; i++) {
            Loops.addScaled(half, vector[i], lower[i], i + 1);
        }
        return IntStream.range(0, vector.length)
                .mapToDouble(i -> Loops.dot(lower[i], half, i + 1))
                .toArray();
    }
}
