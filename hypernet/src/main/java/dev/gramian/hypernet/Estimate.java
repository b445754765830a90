package dev.gramian.hypernet;

import dev.gramian.core.internal.runtime.Numbers;

/** A value that was estimated by sampling, with its standard error. It is immutable. */
public final class Estimate {
    private final double value;
    private final double standardError;

    Estimate(double value, double standardError) {
        this.value = value;
        this.standardError = standardError;
    }

    /** {@return the estimate} */
    public double value() {
        return value;
    }

    /** {@return its standard deviation over seeds, as estimated from the sample itself} */
    public double standardError() {
        return standardError;
    }

    @Override
    public String toString() {
        return Numbers.rounded(value, 6) + " +/- " + Numbers.rounded(standardError, 2);
    }
}
