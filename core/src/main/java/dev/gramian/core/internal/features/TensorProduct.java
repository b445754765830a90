package dev.gramian.core.internal.features;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.sparse.SparseVector;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The feature map of a product: every product of one coordinate from each factor, with the last factor fastest. */
public final class TensorProduct<T> {
    private final List<Features<T>> factors;

    private TensorProduct(List<Features<T>> factors) {
        this.factors = factors;
    }

    public static <T> FeaturePlan<T> product(List<FeaturePlan<T>> plans) {
        requireCountable(
                plans.stream().mapToLong(plan -> plan.size().bitLength()).sum());
        BigInteger size = plans.stream().map(FeaturePlan::size).reduce(BigInteger.ONE, BigInteger::multiply);
        return plan(plans, size);
    }

    public static <T> FeaturePlan<T> power(FeaturePlan<T> base, int exponent) {
        requireCountable((long) base.size().bitLength() * exponent);
        return exponent == 0
                ? FeaturePlan.constant(1)
                : plan(Collections.nCopies(exponent, base), base.size().pow(exponent));
    }

    public static void requireCountable(long bits) {
        if (bits > FeaturePlan.MOST_SIZE_BITS) {
            throw new TooLargeException(
                    "The feature map has too many coordinates even to count. Use the kernel itself.");
        }
    }

    private static <T> FeaturePlan<T> plan(List<FeaturePlan<T>> plans, BigInteger size) {
        boolean sparse = plans.stream().anyMatch(FeaturePlan::sparse);
        return new FeaturePlan<>(size, sparse, () -> {
            TensorProduct<T> all =
                    new TensorProduct<>(plans.stream().map(FeaturePlan::build).toList());
            return sparse
                    ? Features.sparse(size.intValue(), all::name, all::sparse)
                    : Features.dense(size.intValue(), all::name, all::dense);
        });
    }

    private String name(int index) {
        Deque<String> names = new ArrayDeque<>();
        int rest = index;
        for (int f = factors.size() - 1; f >= 0; f--) {
            String name = factors.get(f).name(rest % factors.get(f).dimension());
            names.addFirst(name.contains("*") || name.contains(":") ? "(" + name + ")" : name);
            rest /= factors.get(f).dimension();
        }
        return String.join("*", names);
    }

    private double[] dense(T input) {
        double[] values = {1};
        for (Features<T> factor : factors) {
            values = outer(values, factor.dense(input));
        }
        return values;
    }

    private SparseVector sparse(T input) {
        int[] indices = {0};
        double[] values = {1};
        for (Features<T> factor : factors) {
            SparseVector next = factor.sparse(input);
            int count = next.nonZeroCount();
            FeaturePlan.requireListable(BigInteger.valueOf((long) indices.length * count), false);
            int[] earlier = indices;
            indices = new int[earlier.length * count];
            Arrays.setAll(indices, e -> earlier[e / count] * factor.dimension() + next.indexAt(e % count));
            values = outer(
                    values, IntStream.range(0, count).mapToDouble(next::valueAt).toArray());
        }
        for (int e = 0; e < values.length; e++) {
            if (!Double.isFinite(values[e])) {
                throw Features.notFinite(name(indices[e]), values[e]);
            }
        }
        return SparseVector.of(indices, values);
    }

    private static double[] outer(double[] slow, double[] fast) {
        double[] products = new double[slow.length * fast.length];
        for (int i = 0; i < slow.length; i++) {
            for (int j = 0; j < fast.length; j++) {
                products[i * fast.length + j] = slow[i] * fast[j];
            }
        }
        return products;
    }
}
