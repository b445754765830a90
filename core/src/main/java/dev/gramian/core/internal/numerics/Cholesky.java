package dev.gramian.core.internal.numerics;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.internal.runtime.WorkspacePool;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * A blocked, parallel Cholesky factorisation, {@code A + shift·I = LL'}, with its triangular solves. Symmetric and
 * triangular matrices are stored as their lower triangles: row {@code i} has {@code i + 1} entries.
 *
 * <p>Factoring and solving are one step, repeated: a block of rows is solved against one block of columns of {@code L}.
 * Column blocks have a fixed size, so the bits don't depend on the thread count.
 */
public final class Cholesky {
    private static final int BLOCK = 256;
    private static final int STEP = 64;
    private static final int UPPER_STEP = 4;

    private final double[][] lower;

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

    /** Factors a copy, or returns nothing if a pivot is lost in rounding or negative. */
    public static Optional<Cholesky> factor(double[][] triangle, double shift, Execution execution) {
        int n = triangle.length;
        int blocks = Parallel.blocks(n, BLOCK);
        double[][] lower = new double[n][];
        Parallel.run(execution, blocks, (block, workspace) -> {
            for (int i = block * BLOCK; i < Math.min(n, (block + 1) * BLOCK); i++) {
                lower[i] = triangle[i].clone();
                lower[i][i] += shift;
            }
        });
        Cholesky factor = new Cholesky(lower);
        WorkspacePool workspaces = new WorkspacePool(execution);
        ProgressMeter meter = new ProgressMeter(execution, "Factoring", blocks);
        AtomicBoolean definite = new AtomicBoolean(n == 0 || factor.factorDiagonal(0, new Workspace(execution)));
        for (int block = 0; block < blocks && definite.get(); block++) {
            int column = block * BLOCK;
            // Taller tasks read the pivot rows less often, as long as there are enough tasks to share out evenly.
            int height = blocks - block > 6L * execution.threads() ? 2 * BLOCK : BLOCK;
            workspaces.run(Parallel.blocks(Math.max(0, n - column - BLOCK), height), (below, workspace) -> {
                int top = column + BLOCK + below * height;
                factor.eliminate(Arrays.copyOfRange(lower, top, Math.min(n, top + height)), 0, column, workspace);
                if (below == 0) {
                    // The next diagonal block is ready, and is factored while other threads finish this column.
                    definite.set(factor.factorDiagonal(top, workspace));
                }
            });
            meter.advance(1);
        }
        meter.advanceTo(blocks);
        return definite.get() ? Optional.of(factor) : Optional.empty();
    }

    /** Replaces each vector {@code b} by {@code L⁻¹b}, on this thread. */
    public void solveLower(double[][] vectors, Workspace workspace) {
        if (vectors.length < Symmetric.FEW) {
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
        Parallel.run(execution, Parallel.blocks(vectors.length, Symmetric.GROUP), (group, workspace) -> {
            double[][] some = Symmetric.group(vectors, group);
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
        int n = lower.length;
        double[] diagonal = new double[n];
        Parallel.run(execution, "Inverting", Parallel.blocks(n, BLOCK), (block, workspace) -> {
            int top = block * BLOCK;
            Tile tile = workspace.borrow(Math.min(BLOCK, n - top), n);
            tile.fill(0);
            double[][] units = Arrays.copyOf(tile.rows(), tile.height());
            solveUnits(units, top, workspace);
            for (int i = 0; i < units.length; i++) {
                diagonal[top + i] = Loops.dot(units[i], units[i], n);
            }
            workspace.release(1);
        });
        return diagonal;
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

    private boolean factorDiagonal(int top, Workspace workspace) {
        double[][] rows = slice(lower, top);
        Tile tile = workspace.borrow(rows.length, rows.length);
        workspace.multiply(rows, rows, 0, top, tile);
        boolean definite = true;
        for (int i = 0; i < rows.length && definite; i++) {
            double[] line = tile.row(i);
            for (int j = 0; j < i; j++) {
                line[j] = (rows[i][top + j] - line[j] - Loops.dot(line, tile.row(j), j)) / tile.row(j)[j];
            }
            double entry = rows[i][top + i];
            double pivot = entry - line[i] - Loops.dot(line, line, i);
            // A sum of top + i products leaves this much rounding in the pivot.
            definite = pivot > (top + i + 4) * 0x1p-52 * entry && pivot < Double.POSITIVE_INFINITY;
            line[i] = Math.sqrt(pivot);
            System.arraycopy(line, 0, rows[i], top, i + 1);
        }
        workspace.release(1);
        return definite;
    }

    private static double[][] slice(double[][] rows, int top) {
        return Arrays.copyOfRange(rows, top, Math.min(rows.length, top + BLOCK));
    }
}
