package dev.gramian.core.internal.numerics;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The pivoted, or incomplete, Cholesky factorisation (Fine and Scheinberg, 2001): a low-rank factor {@code A ≈ LL'} of
 * a positive semi-definite matrix, which is known only by its diagonal and by the columns that are asked for. It is
 * exact on the rows and columns of its pivots.
 */
public final class PivotedCholesky {
    /** What is left of a diagonal entry is rounding once it is below this share of the entry. */
    private static final double ROUNDING = 1e-13;

    private static final int SEGMENT = 1024;

    private final int size;
    private final double[] diagonal;
    private final double[] residuals;
    private final List<double[]> columns = new ArrayList<>();
    private final List<Integer> pivots = new ArrayList<>();

    public PivotedCholesky(double[] diagonal) {
        this.diagonal = diagonal.clone();
        size = diagonal.length;
        residuals = new double[size];
        Arrays.setAll(residuals, i -> Math.max(0, diagonal[i]));
    }

    /** Takes the largest residual as the next pivot, until the residuals sum to a tolerance or the rank is at its cap. */
    public static PivotedCholesky greedy(
            double[] diagonal, IntFunction<double[]> column, double tolerance, int mostRank) {
        PivotedCholesky factor = new PivotedCholesky(diagonal);
        while (factor.rank() < mostRank && factor.traceError() > tolerance) {
            Parallel.checkInterrupt();
            int pivot = 0;
            for (int i = 1; i < factor.size; i++) {
                pivot = factor.residuals[i] > factor.residuals[pivot] ? i : pivot;
            }
            double[] values = column.apply(pivot);
            factor.subtractEarlier(new int[] {pivot}, new double[][] {values}, 0, 0, factor.size);
            factor.append(pivot, values);
        }
        return factor;
    }

    /**
     * Takes in a batch of proposed pivots, given their columns of the matrix, which it overwrites. Each is accepted if
     * what is left of its diagonal entry, after the earlier ones, is still above its floor.
     */
    public void extend(int[] proposed, double[][] values, double[] floors, int mostRank, Execution execution) {
        int before = rank();
        Parallel.run(
                execution,
                Parallel.blocks(size, SEGMENT),
                (segment, workspace) -> subtractEarlier(
                        proposed, values, 0, segment * SEGMENT, Math.min(size, (segment + 1) * SEGMENT)));
        for (int k = 0; k < proposed.length && rank() < mostRank; k++) {
            if (residuals[proposed[k]] > floors[k]) {
                subtractEarlier(new int[] {proposed[k]}, new double[][] {values[k]}, before, 0, size);
                append(proposed[k], values[k]);
            }
        }
    }

    private void subtractEarlier(int[] chosen, double[][] values, int firstColumn, int from, int to) {
        double[] factors = new double[4];
        double[][] four = new double[4][];
        for (int c = firstColumn; c < rank(); c += 4) {
            for (int k = 0; k < chosen.length; k++) {
                for (int m = 0; m < 4; m++) {
                    four[m] = columns.get(Math.min(c + m, rank() - 1));
                    factors[m] = c + m < rank() ? -four[m][chosen[k]] : 0;
                }
                Loops.addScaled4(values[k], factors, 0, four, 0, from, to);
            }
        }
    }

    private void append(int pivot, double[] column) {
        double root = Math.sqrt(residuals[pivot]);
        Loops.affine(column, 1 / root, 0, size);
        for (int earlier : pivots) {
            column[earlier] = 0;
        }
        column[pivot] = root;
        for (int i = 0; i < size; i++) {
            double left = residuals[i] - column[i] * column[i];
            residuals[i] = left > ROUNDING * diagonal[i] ? left : 0;
        }
        residuals[pivot] = 0;
        columns.add(column);
        pivots.add(pivot);
    }

    public int rank() {
        return columns.size();
    }

    /** Returns the diagonal of {@code A − LL'} itself, which the next pivot changes. */
    public double[] residuals() {
        return residuals;
    }

    public double traceError() {
        double sum = 0;
        for (double residual : residuals) {
            sum += residual;
        }
        return sum;
    }

    /** Returns the columns of {@code L} themselves. */
    public double[][] columns() {
        return columns.toArray(new double[0][]);
    }

    public int[] pivots() {
        return pivots.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns the pivots' rows of {@code L}, which are the Cholesky factor of their own matrix. */
    public Cholesky onPivots() {
        double[][] lower = new double[rank()][];
        for (int i = 0; i < lower.length; i++) {
            int row = pivots.get(i);
            lower[i] = new double[i + 1];
            Arrays.setAll(lower[i], c -> columns.get(c)[row]);
        }
        return Cholesky.of(lower);
    }
}
