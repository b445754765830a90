package dev.gramian.core.internal.runtime;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;

/** Refuses work that can't fit, before it allocates. */
public final class Memory {
    /** The longest array that every JVM allocates. */
    public static final long MOST_ENTRIES = Integer.MAX_VALUE - 8;

    private Memory() {}

    /** Requires room for some number of doubles. */
    public static void require(double doubles, Execution execution, String what, String remedy) {
        double bytes = doubles * Double.BYTES;
        if (bytes > execution.memoryBudget()) {
            throw new TooLargeException(what + " needs " + Numbers.bytes(bytes) + ", but the memory budget is "
                    + Numbers.bytes((double) execution.memoryBudget()) + ". Give Java more memory with -Xmx. "
                    + remedy);
        }
    }
}
