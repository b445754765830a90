package dev.gramian.core.internal.features;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * A feature map that hasn't been built yet. Its number of coordinates is known, so a map that is too large can be
 * counted or refused without being allocated.
 */
public record FeaturePlan<T>(BigInteger size, boolean sparse, Supplier<Features<T>> builder) {
    private static final long MOST_DENSE = 1 << 24;

    /** A product is built one factor at a time, and then copied out. */
    private static final int WORKING_COPIES = 5;

    /** Counts of features that need more bits than this are refused. */
    static final long MOST_SIZE_BITS = 1 << 24;

    public static <T> FeaturePlan<T> of(Features<T> features) {
        return new FeaturePlan<>(BigInteger.valueOf(features.dimension()), features.isSparse(), () -> features);
    }

    /** The map to one coordinate. */
    public static <T> FeaturePlan<T> single(String name, ToDoubleFunction<? super T> value) {
        return of(Features.dense(1, i -> name, x -> new double[] {value.applyAsDouble(x)}));
    }

    public static <T> FeaturePlan<T> constant(double value) {
        return single("1", x -> value);
    }

    public Features<T> build() {
        requireListable(size, sparse);
        return builder.get();
    }

    /** Refuses a map with more coordinates than an array, or the heap, could hold for one input. */
    public static void requireListable(BigInteger size, boolean sparse) {
        long most = sparse ? Memory.MOST_ENTRIES : MOST_DENSE;
        if (size.compareTo(BigInteger.valueOf(most)) > 0) {
            String count =
                    size.bitLength() < 63 ? Numbers.count(size.longValue()) : "about 2^" + (size.bitLength() - 1);
            throw new TooLargeException("The feature map has " + count + " coordinates, but at most "
                    + Numbers.count(most) + " can be listed. Use the kernel itself, or a Nystroem approximation.");
        }
        double doubles = WORKING_COPIES * size.doubleValue();
        // This runs for each input, so the message is made only when it is needed.
        if (!sparse && doubles * Double.BYTES > Execution.defaults().memoryBudget()) {
            Memory.require(
                    doubles,
                    Execution.defaults(),
                    "Listing " + Numbers.count(size.longValue(), "feature"),
                    "Or use the kernel itself, or a Nystroem approximation.");
        }
    }

    /** {@code φ∘f}. */
    public <S> FeaturePlan<S> after(Function<? super S, ? extends T> map) {
        return new FeaturePlan<>(size, sparse, () -> {
            Features<T> inner = build();
            return sparse
                    ? Features.sparse(inner.dimension(), inner::name, x -> inner.sparse(map.apply(x)))
                    : Features.dense(inner.dimension(), inner::name, x -> inner.dense(map.apply(x)));
        });
    }

    /** {@code g·φ}, under the same names. */
    public FeaturePlan<T> weighted(ToDoubleFunction<? super T> weight) {
        return new FeaturePlan<>(size, sparse, () -> {
            Features<T> inner = build();
            Features<T> product = TensorProduct.product(List.of(of(inner), single("weight", weight)))
                    .build();
            return product.renamed(inner::name);
        });
    }

    public FeaturePlan<T> scaled(double factor) {
        return weighted(x -> factor);
    }

    /** The same coordinates, under names made from their own. */
    public FeaturePlan<T> renamed(UnaryOperator<String> name) {
        return new FeaturePlan<>(size, sparse, () -> {
            Features<T> inner = build();
            return inner.renamed(i -> name.apply(inner.name(i)));
        });
    }
}
