package dev.gramian.machines.internal.linear;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Arena;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The landmarks' Cholesky factor as a product of two: its first few columns, which each row's kernel values are solved for,
 * and the rest, which only their sums are. Solving the sums halves the work, but magnifies their rounding by the square of a
 * condition number. The first columns take out the large eigenvalues, and so most of that.
 */
final class SplitFactor {
    /** The sums' least eigenvalue moves by about this many rounding units, as a share of itself. */
    private static final double MOST_MAGNIFICATION = 1e6;

    /** Below this product of the condition and the rows, the sums move by under 1e-4 of one row's share. */
    private static final double STEADY = 1e12;

    /** The shares of the columns that are tried. With more there is little to gain. */
    private static final double[] HEADS = {0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 3 / 8.0};

    private static final int PROBES = 8;

    private final double[][] lower;
    private final int head;

    private SplitFactor(double[][] lower, int head) {
        this.lower = lower;
        this.head = head;
    }

    /** Returns the split with the fewest first columns that keeps the sums of some number of rows accurate, if any does. */
    static Optional<SplitFactor> of(Cholesky factor, int rows, Execution execution) {
        double[][] lower = factor.rows();
        double[] inverse = factor.inverseDiagonal(execution);
        return DoubleStream.of(HEADS)
                .mapToObj(share -> new SplitFactor(lower, (int) (share * lower.length)))
                .filter(split -> split.isSteady(
                        DoubleStream.of(inverse).skip(split.head).max().orElseThrow(), rows))
                .findFirst();
    }

    /** Judges the Schur complement that the first columns leave, by its trace and by a few of its columns. */
    private boolean isSteady(double largestInverse, int rows) {
        int n = lower.length;
        double[][] tail = IntStream.range(head, n)
                .mapToObj(i -> Arrays.copyOfRange(lower[i], head, i + 1))
                .toArray(double[][]::new);
        double squares = 0;
        for (int probe = 0; probe < PROBES; probe++) {
            double[] column = tail[(int) ((probe + 0.5) * tail.length / PROBES)];
            for (double[] row : tail) {
                double entry = Loops.dot(row, column, Math.min(row.length, column.length)) * largestInverse;
                squares += entry * entry / PROBES;
            }
        }
        double trace = Stream.of(tail)
                .mapToDouble(row -> Loops.dot(row, row, row.length))
                .sum();
        return squares <= MOST_MAGNIFICATION && trace * largestInverse <= STEADY / rows;
    }

    /** Returns what solves some rows of kernel values for the first columns, in place. */
    Consumer<Matrix> headSolver(Arena arena) {
        if (head == 0) {
            return rows -> {};
        }
        int rest = lower.length - head;
        Matrix columns =
                arena.copy(Stream.of(lower).map(row -> Arrays.copyOf(row, head)).toArray(double[][]::new), head);
        return rows -> {
            rows.columns(0, head).divide(columns.rows(0, head).transpose());
            rows.columns(head, rest)
                    .addProduct(
                            -1, rows.columns(0, head), columns.rows(head, rest).transpose());
        };
    }

    /** Returns the factor with the identity's first columns in place of its own. */
    Cholesky rest() {
        if (head == 0) {
            return Cholesky.of(lower);
        }
        double[][] rows = new double[lower.length][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = lower[i].clone();
            Arrays.fill(rows[i], 0, Math.min(head, i), 0);
            rows[i][i] = i < head ? 1 : rows[i][i];
        }
        return Cholesky.of(rows);
    }
}
