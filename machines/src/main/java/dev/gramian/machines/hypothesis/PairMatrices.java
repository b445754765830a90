package dev.gramian.machines.hypothesis;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.DenseSpace;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.Symmetric;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.internal.ShiftFree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Checks the rows of a permutation test, and makes the matrices that it permutes: Gram matrices, or functions of the
 * distances between pairs.
 */
record PairMatrices(Execution execution) {
    List<double[]> timePoints(int places, double[] times) {
        requirePairs(places, times.length, 2);
        return DoubleStream.of(Require.finiteEach(places, times, "time"))
                .mapToObj(time -> new double[] {time})
                .toList();
    }

    int requirePairs(int first, int second, int matrices) {
        Require.oneEach(Require.atLeast("The number of rows", first, 2), second, "partner");
        GramMatrices.requireRoom(first, first, matrices, execution);
        return first;
    }

    <T> double[][] gram(ConditionalKernel<T> kernel, List<? extends T> rows) {
        Evaluable<T> node = ShiftFree.of(Nodes.of(kernel));
        Inputs.check(node, rows);
        return GramMatrices.full(node, new ArrayList<>(rows), execution);
    }

    <T> double[][] centred(ConditionalKernel<T> kernel, List<? extends T> rows) {
        double[][] gram = gram(kernel, rows);
        Symmetric.centre(gram, execution);
        return gram;
    }

    /** Returns a function of each pair's distance, with 0 on the diagonal. */
    double[][] overPairs(List<? extends double[]> points, DoubleUnaryOperator function) {
        Node<double[]> squares = new OpaqueNode<>("squared distance", DenseSpace.INSTANCE.squaredDistance());
        Inputs.check(squares, points);
        // Summed directly, a distance that is exactly a threshold stays so.
        double[][] matrix = GramMatrices.full(squares, new ArrayList<>(points), execution.withEngine(Engine.PORTABLE));
        for (int i = 0; i < matrix.length; i++) {
            double[] row = matrix[i];
            Arrays.setAll(row, j -> function.applyAsDouble(Math.sqrt(row[j])));
            row[i] = 0;
        }
        return matrix;
    }

    /** Gives the entries off the diagonal a mean of 0 and, unless they are all equal, a norm of 1. */
    static double[][] standardised(double[][] matrix) {
        int n = matrix.length;
        double size = PermutedProducts.norm(matrix);
        double mean = Stream.of(matrix).flatMapToDouble(DoubleStream::of).sum() / n / (n - 1);
        for (int i = 0; i < n; i++) {
            Loops.affine(matrix[i], 1, -mean, n);
            matrix[i][i] = 0;
        }
        double norm = PermutedProducts.norm(matrix);
        for (double[] row : matrix) {
            Loops.affine(row, norm > PermutedProducts.ROUNDING * size ? 1 / norm : 0, 0, n);
        }
        return matrix;
    }
}
