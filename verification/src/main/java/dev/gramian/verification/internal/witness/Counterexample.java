package dev.gramian.verification.internal.witness;

/**
 * Points whose Gram matrix {@code G} is asymmetric, or has {@code u'Gu < 0}, by more than rounding can explain.
 *
 * @param weights {@code u}, or none if the two points show an asymmetry
 * @param strength the size of the violation, as a share of the scale at which it was computed
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record Counterexample<T>(PointSet<T> sample, double[] weights, double strength) {
    public boolean isAsymmetry() {
        return weights.length == 0;
    }

    /** Returns {@code u'Gu}, summed exactly and then rounded; or for an asymmetry, {@code k(x, z) − k(z, x)}. */
    public double value() {
        return isAsymmetry()
                ? sample.value(0, 1) - sample.value(1, 0)
                : sample.exactForm(weights).doubleValue();
    }
}
