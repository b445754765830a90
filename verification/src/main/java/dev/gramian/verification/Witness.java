package dev.gramian.verification;

import dev.gramian.core.internal.runtime.Values;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.CounterexampleText;
import java.util.List;

/**
 * A counterexample: points whose Gram matrix {@code G} isn't symmetric, or has {@code u'Gu < 0} for the weights
 * {@code u}. For a conditional claim the weights sum to exactly 0.
 *
 * @param <T> the type of the inputs
 */
public final class Witness<T> {

    private final List<T> points;
    private final double[] weights;
    private final double value;
    private final String text;

    Witness(Counterexample<T> found) {
        points = found.sample().points();
        weights = found.weights();
        value = found.value();
        text = CounterexampleText.of(found, value);
    }

    /** {@return whether it shows {@code k(x, z) ≠ k(z, x)} on two points, and so has no weights} */
    public boolean isAsymmetry() {
        return weights.length == 0;
    }

    /** {@return the points} */
    public List<T> points() {
        return Values.snapshots(points);
    }

    /** {@return {@code u}, one weight for each point} */
    public double[] weights() {
        return weights.clone();
    }

    /** {@return {@code u'Gu}, summed exactly and then rounded; or for an asymmetry, {@code k(x, z) − k(z, x)}} */
    public double value() {
        return value;
    }

    @Override
    public String toString() {
        return text;
    }
}
