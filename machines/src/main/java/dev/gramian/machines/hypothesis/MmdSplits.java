package dev.gramian.machines.hypothesis;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Symmetric;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.CombinatoricsUtils;

/**
 * The two-sample test by the unbiased squared maximum mean discrepancy, MMD² (Gretton and others, 2012). Its null
 * distribution comes from splitting the pooled sample in two in other ways.
 */
final class MmdSplits {
    private static final int PER_TASK = 16;

    private MmdSplits() {}

    /** The first rows of the matrix are the first sample. It is overwritten. */
    static TestResult test(double[][] gram, int first, PermutedProducts permuter) {
        int n = gram.length;
        // The statistic is the same on the centred matrix, whose sums cancel less.
        Symmetric.centre(gram, permuter.execution());
        IntStream.range(0, n).forEach(i -> gram[i][i] = 0);
        double[] rowSums =
                Stream.of(gram).mapToDouble(row -> DoubleStream.of(row).sum()).toArray();
        double total = DoubleStream.of(rowSums).sum();
        List<int[]> every = new ArrayList<>();
        if (CombinatoricsUtils.binomialCoefficientDouble(n, first) <= permuter.permutations() + 1) {
            CombinatoricsUtils.combinationsIterator(n, first).forEachRemaining(every::add);
        }
        double[] values = new double[1 + (every.isEmpty() ? permuter.permutations() : every.size())];
        Execution alone = permuter.execution().withThreads(1);
        double m = first;
        double rest = n - m;
        Parallel.run(permuter.execution(), "Permuting", Parallel.blocks(values.length, PER_TASK), (task, workspace) -> {
            int from = task * PER_TASK;
            double[][] members = new double[Math.min(PER_TASK, values.length - from)][n];
            for (int k = 0; k < members.length; k++) {
                int[] order = every.isEmpty() || from + k == 0 ? permuter.order(n, from + k) : every.get(from + k - 1);
                for (int i = 0; i < first; i++) {
                    members[k][order[i]] = 1;
                }
            }
            double[][] products = Symmetric.multiplyFull(gram, members, alone);
            for (int k = 0; k < members.length; k++) {
                double within = Loops.dot(products[k], members[k], n);
                double across = Loops.dot(rowSums, members[k], n) - within;
                values[from + k] = within / (m * (m - 1))
                        + (total - within - 2 * across) / (rest * (rest - 1))
                        - 2 * across / (m * rest);
            }
        });
        double smaller = Math.min(m, rest);
        return TestResult.of(
                values,
                PermutedProducts.ROUNDING * PermutedProducts.norm(gram) * n / (smaller * (smaller - 1)),
                !every.isEmpty());
    }
}
