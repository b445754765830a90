package dev.gramian.machines.hypothesis;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The statistic that the HSIC, Knox and Mantel tests share: {@code ΣΣ Aᵢⱼ·B_π(i)π(j)} for symmetric matrices, under the
 * identity and then under random permutations {@code π}.
 */
record PermutedProducts(int permutations, long seed, Execution execution) {
    /** The share of the sum of the terms' sizes within which two sums are equal. */
    static final double ROUNDING = 1e-13;

    private static final int PER_TASK = 8;

    /** Returns the order of the rows under a numbered permutation, of which the first is the identity. */
    int[] order(int n, int permutation) {
        int[] order = IntStream.range(0, n).toArray();
        return permutation == 0 ? order : RandomDraws.subset(order, n, RandomDraws.stream(seed, permutation));
    }

    /** Returns the sums by first matrix and permutation. Each permuted row of the second serves all the first ones. */
    double[][] sums(List<double[][]> firsts, double[][] second) {
        int n = second.length;
        double[][] sums = new double[firsts.size()][permutations + 1];
        Parallel.run(execution, "Permuting", Parallel.blocks(permutations + 1, PER_TASK), (task, workspace) -> {
            int from = task * PER_TASK;
            int[][] orders = IntStream.range(from, Math.min(permutations + 1, from + PER_TASK))
                    .mapToObj(p -> order(n, p))
                    .toArray(int[][]::new);
            double[] row = new double[n];
            for (int i = 0; i < n; i++) {
                for (int k = 0; k < orders.length; k++) {
                    gather(second[orders[k][i]], orders[k], i + 1, row);
                    for (int m = 0; m < sums.length; m++) {
                        double[] own = firsts.get(m)[i];
                        sums[m][from + k] += 2 * Loops.dot(own, row, i) + own[i] * row[i];
                    }
                }
            }
        });
        return sums;
    }

    private static void gather(double[] source, int[] order, int count, double[] out) {
        for (int j = 0; j < count; j++) {
            out[j] = source[order[j]];
        }
    }

    static double norm(double[][] matrix) {
        return Vectors.norm(Stream.of(matrix).mapToDouble(Vectors::norm).toArray());
    }

    /** Ranks the sum for two matrices, times a factor. */
    TestResult test(double[][] first, double[][] second, double factor) {
        double[] values = sums(List.<double[][]>of(first), second)[0];
        Loops.affine(values, factor, 0, values.length);
        return TestResult.of(values, ROUNDING * norm(first) * norm(second) * factor, false);
    }
}
