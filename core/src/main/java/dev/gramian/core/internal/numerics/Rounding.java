package dev.gramian.core.internal.numerics;

/** Tells the noise that arithmetic leaves in data, as between 0.3 and 0.1 + 0.2, from a real difference. */
public final class Rounding {
    /** What a few dozen steps of arithmetic can leave, in units of the last place. */
    private static final int ULPS = 32;

    private Rounding() {}

    public static boolean isSame(double a, double b) {
        return Math.abs(a - b) <= ULPS * Math.ulp(Math.max(Math.abs(a), Math.abs(b)));
    }

    /** Returns {@code (value − mean) / scale}, or exactly 0 where that would be nothing but a constant's rounding. */
    public static double standardised(double value, double mean, double scale) {
        double standard = (value - mean) / scale;
        return Math.abs(standard) <= ULPS * Math.ulp(1.0) && isSame(value, mean) ? 0 : standard;
    }
}
