package dev.gramian.machines.hypothesis;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.internal.Targets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tests whose p-values come from permuting the rows, and so hold at any sample size. The Gram matrices are computed
 * once, at {@code 8n²} bytes each, and the permutations share the threads.
 *
 * <p>Choose kernels and thresholds without looking at how the rows are paired or grouped. The same seed gives the same
 * permutations in every test. Instances are immutable.
 */
public final class PermutationTest {
    private static final int MOST_PERMUTATIONS = 10_000_000;

    private final int permutations;
    private final long seed;

    private PermutationTest(int permutations, long seed) {
        this.permutations = permutations;
        this.seed = seed;
    }

    /**
     * {@return tests with some permutations} The least p-value is {@code 1/(permutations + 1)}.
     *
     * @param permutations from 1 to 10 million; 999 is usual
     * @throws InvalidInputException if it is out of range
     */
    public static PermutationTest of(int permutations) {
        return new PermutationTest(
                (int) Require.between("The number of permutations", permutations, 1, MOST_PERMUTATIONS), 0);
    }

    /**
     * {@return these tests with another seed for their permutations}
     *
     * @param seed 0 by default
     */
    public PermutationTest withSeed(long seed) {
        return new PermutationTest(permutations, seed);
    }

    /**
     * {@return the test of independence by HSIC, computed with the default execution}
     *
     * @param <X> the type of the first of each pair
     * @param <Y> the type of the second
     * @param xKernel gives {@code K}
     * @param xs at least two
     * @param yKernel gives {@code L}
     * @param ys one for each of the first; these are permuted
     */
    public <X, Y> TestResult independence(
            ConditionalKernel<X> xKernel, List<? extends X> xs, ConditionalKernel<Y> yKernel, List<? extends Y> ys) {
        return independence(xKernel, xs, yKernel, ys, Execution.defaults());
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
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit, or the counts differ
     */
    public <X, Y> TestResult independence(
            ConditionalKernel<X> xKernel,
            List<? extends X> xs,
            ConditionalKernel<Y> yKernel,
            List<? extends Y> ys,
            Execution execution) {
        PairMatrices matrices = new PairMatrices(execution);
        int n = matrices.requirePairs(xs.size(), ys.size(), 2);
        return permuter(execution).test(matrices.centred(xKernel, xs), matrices.centred(yKernel, ys), 1.0 / n / n);
    }

    /**
     * {@return the test of independence under several kernels at once, computed with the default execution}
     *
     * @param <X> the type of the first of each pair
     * @param <Y> the type of the second
     * @param xKernels at least one
     * @param xs at least two
     * @param yKernels at least one
     * @param ys one for each of the first; these are permuted
     */
    public <X, Y> TestResult independence(
            List<? extends ConditionalKernel<X>> xKernels,
            List<? extends X> xs,
            List<? extends ConditionalKernel<Y>> yKernels,
            List<? extends Y> ys) {
        return independence(xKernels, xs, yKernels, ys, Execution.defaults());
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
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit, or the counts differ
     */
    public <X, Y> TestResult independence(
            List<? extends ConditionalKernel<X>> xKernels,
            List<? extends X> xs,
            List<? extends ConditionalKernel<Y>> yKernels,
            List<? extends Y> ys,
            Execution execution) {
        PairMatrices matrices = new PairMatrices(execution);
        Require.atLeast("The number of kernels", Math.min(xKernels.size(), yKernels.size()), 1);
        matrices.requirePairs(xs.size(), ys.size(), xKernels.size() + 1);
        List<double[][]> firsts =
                xKernels.stream().map(kernel -> matrices.centred(kernel, xs)).toList();
        double[] largest = new double[permutations + 1];
        Arrays.fill(largest, Double.NEGATIVE_INFINITY);
        for (ConditionalKernel<Y> kernel : yKernels) {
            double[][] second = matrices.centred(kernel, ys);
            double[][] sums = permuter(execution).sums(firsts, second);
            for (int m = 0; m < sums.length; m++) {
                double mean = Targets.mean(sums[m]);
                double deviation = Targets.deviation(sums[m]);
                boolean varies = deviation
                        > 1e6
                                * PermutedProducts.ROUNDING
                                * PermutedProducts.norm(firsts.get(m))
                                * PermutedProducts.norm(second);
                for (int p = 0; varies && p < largest.length; p++) {
                    largest[p] = Math.max(largest[p], (sums[m][p] - mean) / deviation);
                }
            }
        }
        return TestResult.of(Double.isInfinite(largest[0]) ? new double[largest.length] : largest, 1e-6, false);
    }

    /**
     * {@return the test that two samples have the same distribution, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param first at least two rows
     * @param second at least two rows, which errors number after the first sample's
     */
    public <T> TestResult twoSample(ConditionalKernel<T> kernel, List<? extends T> first, List<? extends T> second) {
        return twoSample(kernel, first, second, Execution.defaults());
    }

    /**
     * {@return the test that two samples have the same distribution, by the unbiased MMD²} That may be negative. If
     * there are no more ways to split the rows than permutations, it tries them all.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param first at least two rows
     * @param second at least two rows, which errors number after the first sample's
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit, or a sample is too small
     */
    public <T> TestResult twoSample(
            ConditionalKernel<T> kernel, List<? extends T> first, List<? extends T> second, Execution execution) {
        PairMatrices matrices = new PairMatrices(execution);
        Require.atLeast("The number of rows in each sample", Math.min(first.size(), second.size()), 2);
        List<T> pooled = new ArrayList<>(first);
        pooled.addAll(second);
        return MmdSplits.test(matrices.gram(kernel, pooled), first.size(), permuter(execution));
    }

    /**
     * {@return the test that events near in space are also near in time, computed with the default execution}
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
        return spaceTime(spaceKernel, places, timeKernel, times, Execution.defaults());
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
     * @param execution how to run
     * @throws InvalidInputException if a row or a number is unfit, or the counts differ
     */
    public <P> TestResult spaceTime(
            ConditionalKernel<P> spaceKernel,
            List<? extends P> places,
            ConditionalKernel<double[]> timeKernel,
            double[] times,
            Execution execution) {
        return independence(
                spaceKernel,
                places,
                timeKernel,
                new PairMatrices(execution).timePoints(places.size(), times),
                execution);
    }

    /**
     * {@return Knox's test, computed with the default execution}
     *
     * @param places at least two, as coordinates
     * @param times a finite one for each place
     * @param distance the largest Euclidean distance that is near, at least 0
     * @param gap the largest time between events that is near, at least 0
     */
    public TestResult knox(List<? extends double[]> places, double[] times, double distance, double gap) {
        return knox(places, times, distance, gap, Execution.defaults());
    }

    /**
     * {@return Knox's test, whose statistic is the number of pairs that are near in both space and time}
     *
     * @param places at least two, as coordinates
     * @param times a finite one for each place
     * @param distance the largest Euclidean distance that is near, at least 0
     * @param gap the largest time between events that is near, at least 0
     * @param execution how to run
     * @throws InvalidInputException if a row or a number is unfit, or the counts differ
     */
    public TestResult knox(
            List<? extends double[]> places, double[] times, double distance, double gap, Execution execution) {
        PairMatrices matrices = new PairMatrices(execution);
        Require.nonNegative("Knox's distance", distance);
        Require.nonNegative("Knox's gap", gap);
        List<double[]> timePoints = matrices.timePoints(places.size(), times);
        return permuter(execution)
                .test(
                        matrices.overPairs(places, r -> r <= distance ? 1 : 0),
                        matrices.overPairs(timePoints, t -> t <= gap ? 1 : 0),
                        0.5);
    }

    /**
     * {@return Mantel's test, computed with the default execution}
     *
     * @param places at least two, as coordinates
     * @param times a finite one for each place
     */
    public TestResult mantel(List<? extends double[]> places, double[] times) {
        return mantel(places, times, Execution.defaults());
    }

    /**
     * {@return Mantel's test, whose statistic is the correlation over pairs of {@code 1/(distance + 1)} with
     * {@code 1/(gap + 1)}} It is 0 if either is the same for every pair.
     *
     * @param places at least two, as coordinates
     * @param times a finite one for each place
     * @param execution how to run
     * @throws InvalidInputException if a row or a number is unfit, or the counts differ
     */
    public TestResult mantel(List<? extends double[]> places, double[] times, Execution execution) {
        PairMatrices matrices = new PairMatrices(execution);
        List<double[]> timePoints = matrices.timePoints(places.size(), times);
        return permuter(execution)
                .test(
                        PairMatrices.standardised(matrices.overPairs(places, r -> 1 / (r + 1))),
                        PairMatrices.standardised(matrices.overPairs(timePoints, t -> 1 / (t + 1))),
                        1);
    }

    private PermutedProducts permuter(Execution execution) {
        return new PermutedProducts(permutations, seed, execution);
    }
}
