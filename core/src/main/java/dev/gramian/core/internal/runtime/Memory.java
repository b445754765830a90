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
        if (doubles * Double.BYTES > execution.memoryBudget()) {
            throw refusal(doubles, execution, what, remedy);
        }
    }

    /** Returns the error for work that needs more doubles than there is room for. */
    public static TooLargeException refusal(double doubles, Execution execution, String what, String remedy) {
        return new TooLargeException(what + " needs " + Numbers.bytes(doubles * Double.BYTES)
                + ", but the memory budget is " + Numbers.bytes((double) execution.memoryBudget())
                + ". Give Java more memory with -Xmx. " + remedy);
    }
}
