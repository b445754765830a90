package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.machines.internal.Targets;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Makes new rows from two real ones. Columns that nearly repeat each other come from the same one, so they still do. */
final class RowMixer {
    /** The share of a new row's values that come from the second row. */
    private static final double SHARE = 0.3;

    /** Columns go together if the correlation of their bins is at least this, in size. */
    private static final double ALIKE = 0.95;

    private static final int MOST_COMPARED = 256;

    /** By variable, the first that it goes with, which may be itself. */
    private final int[] leaders;

    RowMixer(ConditionIndex index, double[][] rows) {
        int count = Math.min(MOST_COMPARED, rows.length);
        double[][] columns = new double[index.dimension()][count];
        leaders = new int[columns.length];
        for (int v = 0; v < columns.length; v++) {
            Parallel.checkInterrupt();
            double[] column = columns[v];
            for (int i = 0; i < count; i++) {
                column[i] = index.binning(v).bin(rows[(int) ((long) i * rows.length / count)][v]);
            }
            Loops.affine(column, 1, -Targets.mean(column), count);
            Loops.affine(column, 1 / Math.max(Double.MIN_NORMAL, Vectors.norm(column)), 0, count);
            leaders[v] = IntStream.range(0, v)
                    .filter(u -> leaders[u] == u && Math.abs(Loops.dot(column, columns[u], count)) >= ALIKE)
                    .findFirst()
                    .orElse(v);
        }
    }

    double[] mix(double[] first, double[] second, RandomGenerator random) {
        boolean[] taken = new boolean[first.length];
        double[] mixed = new double[first.length];
        for (int v = 0; v < mixed.length; v++) {
            taken[v] = leaders[v] == v ? random.nextDouble() < SHARE : taken[leaders[v]];
            mixed[v] = taken[v] ? second[v] : first[v];
        }
        return mixed;
    }
}
