package dev.gramian.machines.smoothing;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;

/** A density on the line, symmetric about 0. The box and the Epanechnikov are not positive semi-definite. */
public enum SmoothingKernel {
    /** {@code ½} for {@code |u| ≤ 1}. */
    BOX,
    /** {@code ¾(1 − u²)} for {@code |u| ≤ 1}. */
    EPANECHNIKOV,
    /** The standard normal density. */
    GAUSSIAN;

    /**
     * {@return the weight at a distance}
     *
     * @param u the distance, in bandwidths
     * @throws InvalidInputException if it is NaN
     */
    public double weight(double u) {
        Require.that(!Double.isNaN(u), "A distance", "a number", u);
        return switch (this) {
            case BOX -> Math.abs(u) <= 1 ? 0.5 : 0;
            case EPANECHNIKOV -> 0.75 * Math.max(0, 1 - u * u);
            case GAUSSIAN -> Math.exp(-u * u / 2) / Math.sqrt(2 * Math.PI);
        };
    }
}
