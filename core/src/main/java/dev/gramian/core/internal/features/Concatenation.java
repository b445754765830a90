package dev.gramian.core.internal.features;

import dev.gramian.core.sparse.SparseVector;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The feature map of a sum: the parts' coordinates, one part after another. */
public final class Concatenation<T> {
    private final List<Features<T>> parts;
    private final int[] starts;

    private Concatenation(List<Features<T>> parts) {
        this.parts = parts;
        this.starts = new int[parts.size() + 1];
        for (int p = 0; p < parts.size(); p++) {
            starts[p + 1] = starts[p] + parts.get(p).dimension();
        }
    }

    /** Joins maps whose names are already distinct. */
    public static <T> FeaturePlan<T> of(List<FeaturePlan<T>> plans) {
        BigInteger size = plans.stream().map(FeaturePlan::size).reduce(BigInteger.ZERO, BigInteger::add);
        boolean sparse = plans.stream().anyMatch(FeaturePlan::sparse);
        return new FeaturePlan<>(size, sparse, () -> {
            Concatenation<T> all =
                    new Concatenation<>(plans.stream().map(FeaturePlan::build).toList());
            return sparse
                    ? Features.sparse(size.intValue(), all::name, all::sparse)
                    : Features.dense(size.intValue(), all::name, all::dense);
        });
    }

    /** Joins maps, and keeps their names apart by the number of the part: {@code k1:x0}, {@code k2:x0}. */
    public static <T> FeaturePlan<T> numbered(List<FeaturePlan<T>> plans) {
        return of(IntStream.range(0, plans.size())
                .mapToObj(p -> plans.get(p).renamed(name -> "k" + (p + 1) + ":" + name))
                .toList());
    }

    private String name(int index) {
        int p = 0;
        while (index >= starts[p + 1]) {
            p++;
        }
        return parts.get(p).name(index - starts[p]);
    }

    private double[] dense(T input) {
        double[] values = new double[starts[parts.size()]];
        for (int p = 0; p < parts.size(); p++) {
            System.arraycopy(
                    parts.get(p).dense(input),
                    0,
                    values,
                    starts[p],
                    parts.get(p).dimension());
        }
        return values;
    }

    private SparseVector sparse(T input) {
        IntStream.Builder indices = IntStream.builder();
        DoubleStream.Builder values = DoubleStream.builder();
        for (int p = 0; p < parts.size(); p++) {
            SparseVector part = parts.get(p).sparse(input);
            for (int e = 0; e < part.nonZeroCount(); e++) {
                indices.add(starts[p] + part.indexAt(e));
                values.add(part.valueAt(e));
            }
        }
        return SparseVector.of(indices.build().toArray(), values.build().toArray());
    }
}
