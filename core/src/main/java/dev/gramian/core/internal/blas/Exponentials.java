package dev.gramian.core.internal.blas;

/**
 * The exponential of a whole array, within 2 ulp and several times faster than {@link Math#exp}, by a table-driven
 * method (Tang, 1989).
 *
 * <p>With {@code x = k·ln(2)/512 + r}, {@code exp(x)} is {@code 2^(k/512)}, from a table, times a short series in
 * {@code r}. The table look-up can't be vectorised, so it has a pass of its own.
 */
public final class Exponentials {
    private static final int BITS = 9;
    private static final int SIZE = 1 << BITS;
    private static final double STEPS_PER_UNIT = SIZE / StrictMath.log(2);

    /** Adding this rounds to an integer, which is left in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    // The step in two parts; the first is short enough that its product with k is exact.
    private static final double STEP_HIGH = 0x1.62e42feep-1 / SIZE;
    private static final double STEP_LOW = 0x1.a39ef35793c76p-33 / SIZE;

    /** Beyond this the power of two may leave the normal range. */
    private static final double LIMIT = 700;

    // The quick look-up serves the 2¹⁹ values of k around 0, which reach to |x| of about 355.
    private static final int RANGE_BITS = 19;
    private static final long LEAST_BITS = Double.doubleToRawLongBits(ROUNDER) - (1L << (RANGE_BITS - 1));

    private static final double UNDERFLOW = -746;

    /** The bits of {@code 2^(i/512)}, less what adding {@code k}'s low bits will put back. */
    private static final long[] TABLE = new long[SIZE];

    static {
        for (int i = 0; i < SIZE; i++) {
            TABLE[i] = Double.doubleToRawLongBits(StrictMath.pow(2, (double) i / SIZE)) - ((long) i << (52 - BITS));
        }
    }

    private Exponentials() {}

    /** Replaces each of the first {@code n} values {@code v} by {@code exp(factor·v)}, overwriting the scratch. */
    public static void apply(double[] values, double factor, int n, double[] scratch) {
        round(values, factor, n, scratch);
        if (!lookUpAll(scratch, n)) {
            lookUp(values, factor, n, scratch);
        }
        reduce(values, factor, n);
        finish(values, n, scratch);
    }

    private static void round(double[] values, double factor, int n, double[] rounded) {
        for (int j = 0; j < n; j++) {
            rounded[j] = factor * values[j] * STEPS_PER_UNIT + ROUNDER;
        }
    }

    /** Looks up every power with no branch, and then says whether all were within the range. */
    private static boolean lookUpAll(double[] powers, int n) {
        long seen = 0;
        for (int j = 0; j < n; j++) {
            long k = Double.doubleToRawLongBits(powers[j]);
            seen |= k - LEAST_BITS;
            powers[j] = Double.longBitsToDouble(TABLE[(int) k & (SIZE - 1)] + (k << (52 - BITS)));
        }
        return seen >>> RANGE_BITS == 0;
    }

    private static void lookUp(double[] values, double factor, int n, double[] powers) {
        for (int j = 0; j < n; j++) {
            double x = factor * values[j];
            if (Math.abs(x) < LIMIT) {
                long k = Double.doubleToRawLongBits(x * STEPS_PER_UNIT + ROUNDER);
                powers[j] = Double.longBitsToDouble(TABLE[(int) k & (SIZE - 1)] + (k << (52 - BITS)));
            } else {
                powers[j] = x < UNDERFLOW ? 0 : StrictMath.exp(x);
                values[j] = 0;
            }
        }
    }

    private static void reduce(double[] values, double factor, int n) {
        for (int j = 0; j < n; j++) {
            double x = factor * values[j];
            double k = (x * STEPS_PER_UNIT + ROUNDER) - ROUNDER;
            values[j] = (x - k * STEP_HIGH) - k * STEP_LOW;
        }
    }

    private static void finish(double[] values, int n, double[] powers) {
        for (int j = 0; j < n; j++) {
            double r = values[j];
            values[j] = powers[j] * (1 + r * (1 + r * (0.5 + r * (1.0 / 6 + r * (1.0 / 24)))));
        }
    }
}
