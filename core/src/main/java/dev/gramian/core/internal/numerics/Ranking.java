package dev.gramian.core.internal.numerics;

import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Sorts indices by a key, as NumPy's {@code argsort} does. */
public final class Ranking {
    private Ranking() {}

    /** Returns the indices below a count in increasing order of their keys. Ties stay in order. */
    public static IntStream ascending(int count, IntToDoubleFunction key) {
        return IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(key::applyAsDouble))
                .mapToInt(Integer::intValue);
    }
}
