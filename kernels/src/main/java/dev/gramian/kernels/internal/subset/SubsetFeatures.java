package dev.gramian.kernels.internal.subset;

import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.kernels.internal.dot.Monomials;
import java.math.BigInteger;
import java.util.StringJoiner;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The features {@code Π_{i∈A} xᵢ}, for every subset {@code A} whose size is in a range: by size, then in dictionary order. */
final class SubsetFeatures {
    private SubsetFeatures() {}

    static <T> FeaturePlan<T> of(FeaturePlan<T> coordinates, int least, int most) {
        int dimension = coordinates.size().intValueExact();
        int top = Math.min(most, dimension);
        BigInteger size = least == 0 && top == dimension
                ? BigInteger.ONE.shiftLeft(dimension)
                : IntStream.rangeClosed(least, top)
                        .mapToObj(s -> Monomials.binomial(coordinates.size(), s))
                        .reduce(BigInteger.ZERO, BigInteger::add);
        return new FeaturePlan<>(size, false, () -> {
            Features<T> base = coordinates.build();
            return Features.dense(size.intValue(), index -> name(base, least, index), x -> {
                double[] values = base.dense(x);
                DoubleStream.Builder products = DoubleStream.builder();
                for (int s = least; s <= top; s++) {
                    list(values, s, products);
                }
                return products.build().toArray();
            });
        });
    }

    private static void list(double[] x, int size, DoubleConsumer products) {
        int[] members = IntStream.range(0, size).toArray();
        double[] prefixes = new double[size + 1];
        prefixes[0] = 1;
        for (int changed = 0; changed >= 0; ) {
            for (int k = changed; k < size; k++) {
                members[k] = k == changed ? members[k] : members[k - 1] + 1;
                prefixes[k + 1] = prefixes[k] * x[members[k]];
            }
            products.accept(prefixes[size]);
            changed = size - 1;
            while (changed >= 0 && ++members[changed] > x.length - size + changed) {
                changed--;
            }
        }
    }

    private static String name(Features<?> base, int least, int index) {
        long rest = index;
        int size = least;
        for (; rest >= count(base.dimension(), size); size++) {
            rest -= count(base.dimension(), size);
        }
        StringJoiner name = new StringJoiner("*").setEmptyValue("1");
        for (int i = 0; size > 0; i++) {
            long withThis = count(base.dimension() - i - 1, size - 1);
            if (rest < withThis) {
                name.add(base.name(i));
                size--;
            } else {
                rest -= withThis;
            }
        }
        return name.toString();
    }

    private static long count(int n, int k) {
        return Monomials.binomial(BigInteger.valueOf(n), k).longValueExact();
    }
}
