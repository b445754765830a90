package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.CombinatoricsUtils;

/**
 * Importance sampling of a hypernetwork's edges. Each drawn edge is weighted so that their sum is an unbiased estimate
 * of the kernel.
 */
public final class EdgeSampling {
    private EdgeSampling() {}

    private static double[] filled(int length, double value) {
        double[] values = new double[length];
        Arrays.fill(values, value);
        return values;
    }

    public static double totalWeight(EdgeWeights edgeWeights, int variables) {
        return edgeWeights.total(Vectors.ones(variables));
    }

    /** A standard error needs two draws. */
    public static int requireCount(int count) {
        EdgeList.requireRoom(Require.atLeast("The number of samples", count, 2), 0);
        return count;
    }

    public static double requireTotal(double total) {
        if (!(total > 0 && total < Double.POSITIVE_INFINITY)) {
            throw new InvalidInputException("To be sampled, the weights need a positive and finite sum, but it is "
                    + Numbers.exact(total) + (total > 0 ? ". Use lower orders, or weights below 1." : "."));
        }
        return total;
    }

    /** Draws in proportion to the weights. */
    public static EdgeList byWeight(EdgeWeights edgeWeights, int variables, int count, long seed) {
        double total = requireTotal(totalWeight(edgeWeights, variables));
        Function<RandomGenerator, int[]> sampler = edgeWeights.sampler(Vectors.ones(variables));
        RandomGenerator random = RandomDraws.stream(seed, 0);
        int[][] edges = new int[requireCount(count)][];
        long entries = 0;
        for (int e = 0; e < count; e++) {
            edges[e] = sampler.apply(random);
            entries += edges[e].length;
            EdgeList.requireRoom(count, (double) entries);
        }
        return new EdgeList(edges, filled(count, total / count));
    }

    /** Draws in proportion to the weights times the sum of {@code h_E(x, x)} over some rows, by way of a row. */
    public static <T> EdgeList byRows(
            EdgeWeights edgeWeights, BaseKernelList<T> bases, List<? extends T> rows, int count, long seed) {
        double[][] diagonals = new double[Require.atLeast("The number of rows", rows.size(), 1)][];
        Arrays.setAll(diagonals, i -> RowErrors.<T, double[]>located("Row", i, rows.get(i), x -> bases.values(x, x)));
        double[] cumulative = RandomDraws.cumulative(
                Stream.of(diagonals).mapToDouble(edgeWeights::total).toArray());
        double trace = requireTotal(cumulative[cumulative.length - 1]);
        RandomGenerator random = RandomDraws.stream(seed, 0);
        int[][] edges = new int[requireCount(count)][];
        Arrays.setAll(
                edges,
                e -> edgeWeights
                        .sampler(diagonals[RandomDraws.index(cumulative, random)])
                        .apply(random));
        EdgeList plain = new EdgeList(edges, Vectors.ones(count));
        double[] weights = new double[count];
        for (double[] diagonal : diagonals) {
            Loops.addScaled(weights, 1, plain.terms(diagonal), count);
        }
        Arrays.setAll(weights, e -> trace / weights[e] / count);
        return new EdgeList(edges, weights);
    }

    /** Draws the monomials of one degree in {@code (⟨x, z⟩ + offset)^degree}, with their indices drawn with replacement. */
    public static EdgeList monomials(
            int dimension, int degree, double offset, int power, int count, RandomGenerator random) {
        double weight = CombinatoricsUtils.binomialCoefficientDouble(degree, power)
                * StrictMath.pow(offset, degree - power)
                * StrictMath.pow(dimension, power);
        int[][] edges = new int[count][];
        Arrays.setAll(
                edges,
                e -> IntStream.range(0, power)
                        .map(k -> random.nextInt(dimension))
                        .sorted()
                        .toArray());
        return new EdgeList(edges, filled(count, weight / count));
    }
}
