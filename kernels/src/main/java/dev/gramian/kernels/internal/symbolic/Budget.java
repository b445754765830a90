package dev.gramian.kernels.internal.symbolic;

import dev.gramian.core.internal.runtime.Parallel;
import java.util.function.Supplier;
import org.hipparchus.fraction.BigFraction;

/**
 * Limits the time and memory of exact arithmetic on this thread. It counts steps, of roughly a microsecond each, and not
 * seconds, so that a proof which is accepted on one machine is accepted on all.
 */
public final class Budget {
    private static final ThreadLocal<long[]> LEFT = ThreadLocal.withInitial(() -> new long[] {Long.MAX_VALUE});

    private Budget() {}

    /** Does some work in at most so many steps, which also count against any budget that it is part of. */
    public static <R> R within(long steps, Supplier<R> work) {
        long[] left = LEFT.get();
        long outer = left[0];
        long granted = Math.min(outer, steps);
        left[0] = granted;
        try {
            return work.get();
        } finally {
            left[0] = outer - (granted - left[0]);
        }
    }

    /** Returns the steps that are left. */
    public static long left() {
        return LEFT.get()[0];
    }

    /** Pays for some work before it is done. */
    public static void spend(double steps) {
        long[] left = LEFT.get();
        if (steps > left[0]) {
            // One thing that is far too large doesn't use up what is left for the others.
            left[0] = steps > 1000 ? left[0] : 0;
            throw new Undecided("it needs more work than the budget allows");
        }
        left[0] -= (long) steps;
        Parallel.checkInterrupt();
    }

    /** Pays for arithmetic on a fraction of some size, where finding a common divisor takes quadratic time. */
    static void spendOnBits(double bits) {
        spend(1 + bits / 32 + bits * bits / 40_000);
    }

    static void spendOn(BigFraction number) {
        spendOnBits(bits(number));
    }

    static int bits(BigFraction number) {
        return number.getNumerator().bitLength() + number.getDenominator().bitLength();
    }

    /** Does work that is done only once and then kept. If it counted, a verdict would depend on what ran before. */
    static <R> R apart(Supplier<R> work) {
        long[] left = LEFT.get();
        long before = left[0];
        left[0] = Long.MAX_VALUE;
        try {
            return work.get();
        } finally {
            left[0] = before;
        }
    }
}
