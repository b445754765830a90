package dev.gramian.machines.hypothesis;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.check.Require;
import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.engine.Matrices;
import dev.gramian.core.internal.linalg.Loops;
import dev.gramian.core.internal.matrix.Symmetric;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.node.OpaqueNode;
import dev.gramian.core.internal.profile.DenseSpace;
import dev.gramian.machines.internal.ShiftFree;
import dev.gramian.machines.internal.Targets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Tests whose p-values come from permuting the rows, and so hold at any sample size. The Gram matrices are computed
 * once, at {@code 8n²} bytes each, and the permutations share the threads.
 *
 * <p>Choose kernels and thresholds without looking at how the rows are paired or grouped. The same seed gives the same
 * permutations in every test. Instances are immutable.
 */
public final class PermutationTest {
    private static final int MOST_PERMUTATIONS = 10_000_000;

    private final Pairings pairings;

    private PermutationTest(Pairings pairings) {
        this.pairings = pairings;
    }

    /**
     * {@return tests with some permutations} The least p-value is {@code 1/(permutations + 1)}.
     *
     * @param permutations from 1 to 10 million; 999 is usual
     * @param seed the same seed gives the same permutations
     * @throws InvalidInputException if the count is out of range
     */
    public static PermutationTest of(int permutations, long seed) {
        return new PermutationTest(new Pairings(
                (int) Require.between("The number of permutations", permutations, 1, MOST_PERMUTATIONS),
                seed,
                Execution.defaults()));
    }

    /**
     * {@return these tests with other settings for how they run}
     *
     * @param execution how to run
     */
    public PermutationTest withExecution(Execution execution) {
        return new PermutationTest(
                new Pairings(pairings.permutations(), pairings.seed(), Objects.requireNonNull(execution, "execution")));
    }

    /**
     * {@return the test of independence by HSIC, {@code tr(KHLH)/n²}}
     *
     * @param <X> the type of the first of each pair
     * @param <Y> the type of the second
     * @param xKernel gives {@code K}
     * @param xs at least two
     * @param yKernel gives {@code L}
     * @param ys one for each of the first; these are permuted
     * @throws InvalidInputException if a row is unfit, or the counts differ
     */
    public <X, Y> TestResult independence(
            ConditionalKernel<X> xKernel, List<? extends X> xs, ConditionalKernel<Y> yKernel, List<? extends Y> ys) {
        int n = requirePairs(xs.size(), ys.size(), 2);
        return pairings.test(centred(xKernel, xs), centred(yKernel, ys), 1.0 / n / n);
    }

    /**
     * {@return the test of independence under several kernels at once} Each pair of kernels gives an HSIC, which is
     * standardised over the permutations. The statistic is the largest, so the p-value allows for the choice.
     *
     * @param <X> the type of the first of each pair
     * @param <Y> the type of the second
     * @param xKernels at least one
     * @param xs at least two
     * @param yKernels at least one
     * @param ys one for each of the first; these are permuted
     * @throws InvalidInputException if a row is unfit, or the counts differ
     */
    public <X, Y> TestResult independence(
            List<? extends ConditionalKernel<X>> xKernels,
            List<? extends X> xs,
            List<? extends ConditionalKernel<Y>> yKernels,
            List<? extends Y> ys) {
        Require.atLeast("The number of kernels", Math.min(xKernels.size(), yKernels.size()), 1);
        requirePairs(xs.size(), ys.size(), xKernels.size() + 1);
        List<double[][]> firsts =
                xKernels.stream().map(kernel -> centred(kernel, xs)).toList();
        double[] largest = new double[pairings.permutations() + 1];
        Arrays.fill(largest, Double.NEGATIVE_INFINITY);
        for (ConditionalKernel<Y> kernel : yKernels) {
            double[][] second = centred(kernel, ys);
            double[][] sums = pairings.sums(firsts, second);
            for (int m = 0; m < sums.length; m++) {
                double mean = Targets.mean(sums[m]);
                double deviation = Targets.deviation(sums[m]);
                boolean varies =
                        deviation > 1e6 * Pairings.ROUNDING * Pairings.norm(firsts.get(m)) * Pairings.norm(second);
                for (int p = 0; varies && p < largest.length; p++) {
                    largest[p] = Math.max(largest[p], (sums[m][p] - mean) / deviation);
                }
            }
        }
        return TestResult.of(Double.isInfinite(largest[0]) ? new double[largest.length] : largest, 1e-6, false);
    }

    /**
     * {@return the test that two samples have the same distribution, by the unbiased MMD²} That may be negative. If
     * there are no more ways to split the rows than permutations, it tries them all.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param first at least two rows
     * @param second at least two rows, which errors number after the first sample's
     * @throws InvalidInputException if a row is unfit, or a sample is too small
     */
    public <T> TestResult twoSample(ConditionalKernel<T> kernel, List<? extends T> first, List<? extends T> second) {
        Require.atLeast("The number of rows in each sample", Math.min(first.size(), second.size()), 2);
        List<T> pooled = new ArrayList<>(first);
        pooled.addAll(second);
        return Splits.test(gram(kernel, pooled), first.size(), pairings);
    }

    /**
     * {@return the test that events near in space are also near in time} It is {@link #independence} between places and
     * times (Flaxman, Neill and Smola).
     *
     * @param <P> the type of the places
     * @param spaceKernel on places
     * @param places at least two
     * @param timeKernel on times, as vectors of length 1
     * @param times a finite one for each place
     */
    public <P> TestResult spaceTime(
            ConditionalKernel<P> spaceKernel,
            List<? extends P> places,
            ConditionalKernel<double[]> timeKernel,
            double[] times) {
        return independence(spaceKernel, places, timeKernel, moments(places.size(), times));
    }

    /**
     * {@return Knox's test, whose statistic is the number of pairs that are near in both space and time}
     *
     * @param places at least two, as coordinates
     * @param times a finite one for each place
     * @param distance the largest Euclidean distance that is near, at least 0
     * @param gap the largest time between events that is near, at least 0
     */
    public TestResult knox(List<? extends double[]> places, double[] times, double distance, double gap) {
        Require.nonNegative("Knox's distance", distance);
        Require.nonNegative("Knox's gap", gap);
        List<double[]> moments = moments(places.size(), times);
        return pairings.test(
                overPairs(places, r -> r <= distance ? 1 : 0), overPairs(moments, t -> t <= gap ? 1 : 0), 0.5);
    }

    /**
     * {@return Mantel's test, whose statistic is the correlation over pairs of {@code 1/(distance + 1)} with
     * {@code 1/(gap + 1)}} It is 0 if either is the same for every pair.
     *
     * @param places at least two, as coordinates
     * @param times a finite one for each place
     */
    public TestResult mantel(List<? extends double[]> places, double[] times) {
        List<double[]> moments = moments(places.size(), times);
        return pairings.test(
                standardised(overPairs(places, r -> 1 / (r + 1))),
                standardised(overPairs(moments, t -> 1 / (t + 1))),
                1);
    }

    private List<double[]> moments(int places, double[] times) {
        requirePairs(places, times.length, 2);
        return DoubleStream.of(Targets.checked(places, times, "time"))
                .mapToObj(time -> new double[] {time})
                .toList();
    }

    private int requirePairs(int first, int second, int matrices) {
        Targets.requireOneEach(Require.atLeast("The number of rows", first, 2), second, "partner");
        Matrices.requireRoom(first, first, matrices, pairings.execution());
        return first;
    }

    private <T> double[][] gram(ConditionalKernel<T> kernel, List<? extends T> rows) {
        Node<T> node = ShiftFree.of(Nodes.of(kernel));
        Inputs.check(node, rows);
        return Matrices.full(node, new ArrayList<>(rows), pairings.execution());
    }

    private <T> double[][] centred(ConditionalKernel<T> kernel, List<? extends T> rows) {
        double[][] gram = gram(kernel, rows);
        Symmetric.centre(gram, pairings.execution());
        return gram;
    }

    /** Returns a function of each pair's distance, with 0 on the diagonal. */
    private double[][] overPairs(List<? extends double[]> points, DoubleUnaryOperator function) {
        Node<double[]> squares = new OpaqueNode<>("squared distance", DenseSpace.INSTANCE.squaredDistance());
        Inputs.check(squares, points);
        // Summed directly, a distance that is exactly a threshold stays so.
        double[][] matrix = Matrices.full(
                squares, new ArrayList<>(points), pairings.execution().withEngine(Engine.PORTABLE));
        for (int i = 0; i < matrix.length; i++) {
            double[] row = matrix[i];
            Arrays.setAll(row, j -> function.applyAsDouble(Math.sqrt(row[j])));
            row[i] = 0;
        }
        return matrix;
    }

    /** Gives the entries off the diagonal a mean of 0 and, unless they are all equal, a norm of 1. */
    private static double[][] standardised(double[][] matrix) {
        int n = matrix.length;
        double size = Pairings.norm(matrix);
        double mean = Stream.of(matrix).flatMapToDouble(DoubleStream::of).sum() / n / (n - 1);
        for (int i = 0; i < n; i++) {
            Loops.affine(matrix[i], 1, -mean, n);
            matrix[i][i] = 0;
        }
        double norm = Pairings.norm(matrix);
        for (double[] row : matrix) {
            Loops.affine(row, norm > Pairings.ROUNDING * size ? 1 / norm : 0, 0, n);
        }
        return matrix;
    }
}
