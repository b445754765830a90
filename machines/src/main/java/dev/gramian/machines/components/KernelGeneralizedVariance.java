package dev.gramian.machines.components;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.core.internal.numerics.PivotedCholesky;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;

/**
 * The contrast function of kernel ICA (Bach and Jordan, 2002): an estimate of the mutual information of two signals,
 * from the canonical correlations between their feature spaces. Incomplete Cholesky factors make its cost linear in the
 * rows.
 *
 * @param requireRoom is told each rank that a factor is about to reach, which depends on the signal
 */
record KernelGeneralizedVariance(Node<double[]> node, IntConsumer requireRoom) {
    private static final int MOST_RANK = 60;
    private static final int PANEL = 2048;

    /** The regulariser, for each row. */
    private static final double RIDGE = 2e-3;

    /** The factors leave out this share of the regulariser. */
    private static final double NEGLECTED = 0.01;

    /** A centred factor {@code G}, and the matrix {@code W} for which {@code GWW'G'} is {@code K²/(K + ridge)²}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Signal(double[][] factor, double[][] weights) {}

    /** Returns the memory that one evaluation takes for each row: two factors, and the points that they are made from. */
    static double doublesPerRow(int rank) {
        return 2 * rank + 12;
    }

    double of(double[] first, double[] second, Workspace workspace) {
        Signal a = signal(first, workspace);
        Signal b = signal(second, workspace);
        double[][] cross = product(a.factor, b.factor, first.length, workspace);
        double[][] half = product(b.weights, cross, b.factor.length, workspace);
        double[][] correlations = product(a.weights, half, a.factor.length, workspace);
        double sum = 0;
        for (double square : Decompositions.eigenvalues(
                product(correlations, correlations, b.factor.length, workspace), Workspace.PLAIN)) {
            sum -= 0.5 * StrictMath.log1p(-Math.min(square, Math.nextDown(1.0)));
        }
        return sum;
    }

    private Signal signal(double[] values, Workspace workspace) {
        int n = values.length;
        List<double[]> points = new ArrayList<>(n);
        for (double value : values) {
            points.add(new double[] {value});
        }
        double[] diagonal = Inputs.diagonal(node, points);
        double ridge = RIDGE * DoubleStream.of(diagonal).sum();
        List<Panel<double[]>> panels = Panel.blocks(node, points, PANEL, Workspace.PLAIN);
        AtomicInteger rank = new AtomicInteger();
        double[][] factor = PivotedCholesky.greedy(
                        diagonal,
                        pivot -> {
                            requireRoom.accept(rank.incrementAndGet());
                            double[][] column = new double[1][n];
                            GramMatrices.fill(Panel.block(node, points, pivot, 1), panels, column, workspace);
                            return column[0];
                        },
                        NEGLECTED * ridge,
                        MOST_RANK)
                .columns();
        if (factor.length == 0) {
            throw new InvalidInputException(
                    Values.brief(node.toString()) + " is 0 on these signals, so it can't measure their dependence.");
        }
        for (double[] column : factor) {
            double sum = 0;
            for (double entry : column) {
                sum += entry;
            }
            Loops.affine(column, 1, -sum / n, n);
        }
        Decompositions.Eigen own = Decompositions.eigen(product(factor, factor, n, workspace), Workspace.PLAIN);
        for (int c = 0; c < factor.length; c++) {
            double value = Math.max(0, own.values()[c]);
            Loops.affine(own.vectors()[c], Math.sqrt(value) / (value + ridge), 0, factor.length);
        }
        return new Signal(factor, own.vectors());
    }

    private static double[][] product(double[][] a, double[][] b, int length, Workspace workspace) {
        Tile out = Tile.allocate(a.length, b.length);
        workspace.multiply(a, b, 0, length, out);
        return out.rows();
    }
}
