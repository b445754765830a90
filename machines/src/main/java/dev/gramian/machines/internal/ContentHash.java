package dev.gramian.machines.internal;

import dev.gramian.core.sparse.SparseVector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A hash of a row's values, which is the same in every JVM, and for a vector whether it is dense or sparse. */
public final class ContentHash {
    private ContentHash() {}

    /** Any other type of row goes by its {@code hashCode}. */
    public static long of(@Nullable Object row, long seed) {
        long hash = mix(seed);
        if (row instanceof double[] dense) {
            for (int k = 0; k < dense.length; k++) {
                hash = with(hash, k, dense[k]);
            }
        } else if (row instanceof SparseVector sparse) {
            for (int e = 0; e < sparse.nonZeroCount(); e++) {
                hash = with(hash, sparse.indexAt(e), sparse.valueAt(e));
            }
        } else {
            hash += Objects.hashCode(row);
        }
        return mix(hash);
    }

    private static long with(long hash, int index, double value) {
        return value == 0 ? hash : mix(mix(hash + index) + Double.doubleToLongBits(value));
    }

    /** SplitMix64's step (Steele, Lea and Flood, 2014), with Stafford's constants. */
    private static long mix(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
