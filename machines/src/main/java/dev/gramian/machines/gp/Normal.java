package dev.gramian.machines.gp;

import org.hipparchus.special.Erf;

/** The standard normal distribution. */
final class Normal {
    private Normal() {}

    static double density(double t) {
        return StrictMath.exp(-t * t / 2) / Math.sqrt(2 * Math.PI);
    }

    static double cumulative(double t) {
        return Erf.erfc(-t / Math.sqrt(2)) / 2;
    }

    /** Returns the mean of the positive part of a normal variable. */
    static double expectedExcess(double mean, double deviation) {
        double t = mean / deviation;
        return Double.isFinite(t) ? Math.max(0, mean * cumulative(t) + deviation * density(t)) : Math.max(0, mean);
    }
}
