package dev.gramian.core.internal.evaluation;

/** The test for catastrophic cancellation in a distance that is computed as {@code ‖x‖² + ‖z‖² − 2⟨x, z⟩}. */
public final class Cancellation {
    /** A value that rounding may have moved by this share of its scale is refused. */
    static final double SPOILED = 1e-4;

    private Cancellation() {}

    /** Returns a squared distance that a function of it can't tell from 0, which is any if it is 0 there. */
    public static double resolution(ScalarFunction function) {
        double peak = function.value(0);
        int low = Double.MIN_EXPONENT;
        int high = Double.MAX_EXPONENT;
        while (peak != 0 && high - low > 1) {
            int middle = (low + high) / 2;
            if (Math.abs(function.value(Math.scalb(1.0, middle)) - peak) <= SPOILED * Math.abs(peak)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return peak == 0 ? Double.POSITIVE_INFINITY : Math.scalb(1.0, low);
    }

    /**
     * Returns the least share of the norms that the distance must keep. A sum of {@code n} terms is off by up to about
     * {@code n/4} units in the last place, so a distance above this share is right to about 1e-12.
     */
    static double safeShare(int terms) {
        return Math.max(1.0 / 256, terms * 0x1p-15);
    }
}
