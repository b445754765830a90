package dev.gramian.machines.components;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Targets;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Uncorrelated signals of unit variance, with the matrices to them from the centred columns and back. They turn together. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Whitening(double[] means, double[][] signals, double[][] unmixing, double[][] patterns) {
    /** How many times the rows are held while they are centred and decomposed. */
    static final int COPIES = 6;

    static Whitening of(double[][] rows, int count, Execution execution) {
        int n = rows.length;
        int d = rows[0].length;
        Require.that(count <= d, "The number of components", "at most the number of columns, " + d, count);
        double[][] columns = new double[d][n];
        Loops.transpose(rows, 0, d, columns);
        double[] means = Stream.of(columns).mapToDouble(Targets::mean).toArray();
        // With every component kept the columns' units don't matter, and evening them out keeps a small one from being
        // lost.
        double[] units = Stream.of(columns)
                .mapToDouble(column -> count == d ? Targets.standardScale(column) : 1)
                .toArray();
        double[][] centred = new double[n][d];
        for (int i = 0; i < n; i++) {
            for (int k = 0; k < d; k++) {
                centred[i][k] = (rows[i][k] - means[k]) / units[k];
            }
        }
        Decompositions.Singular svd = Decompositions.singular(centred, execution);
        long rank = DoubleStream.of(svd.values())
                .filter(value -> value > 1e-7 * svd.values()[0])
                .count();
        if (rank < count) {
            throw new InvalidInputException("The rows span only " + Numbers.count(rank, "dimension") + ", too few for "
                    + Numbers.count(count, "independent component")
                    + ". Leave out constant or dependent columns, or ask for fewer components.");
        }
        Whitening white =
                new Whitening(means, Arrays.copyOf(svd.left(), count), new double[count][d], new double[count][d]);
        for (int c = 0; c < count; c++) {
            double deviation = svd.values()[c] / Math.sqrt(n);
            Loops.affine(white.signals[c], Math.sqrt(n), 0, n);
            for (int k = 0; k < d; k++) {
                white.unmixing[c][k] = svd.right()[c][k] / deviation / units[k];
                white.patterns[c][k] = svd.right()[c][k] * deviation * units[k];
            }
        }
        return white;
    }

    static void rotate(double[] first, double[] second, double angle) {
        Loops.rotate(first, second, StrictMath.cos(angle), StrictMath.sin(angle));
    }

    void turn(int first, int second, double angle) {
        Stream.of(signals, unmixing, patterns).forEach(matrix -> rotate(matrix[first], matrix[second], angle));
    }

    KernelIcaModel model(Evidence evidence) {
        int[] order = Ranking.ascending(signals.length, c -> -Vectors.norm(patterns[c]))
                .toArray();
        double[][] rows = new double[order.length][];
        double[][] mixing = new double[means.length][order.length];
        for (int c = 0; c < order.length; c++) {
            double sign = KernelPcaModel.sign(patterns[order[c]]);
            rows[c] = DoubleStream.of(unmixing[order[c]])
                    .map(entry -> sign * entry)
                    .toArray();
            for (int k = 0; k < means.length; k++) {
                mixing[k][c] = sign * patterns[order[c]][k];
            }
        }
        return new KernelIcaModel(means, rows, mixing, evidence);
    }
}
