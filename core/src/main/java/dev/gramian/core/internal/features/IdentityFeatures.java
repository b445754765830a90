package dev.gramian.core.internal.features;

import dev.gramian.core.internal.runtime.Require;

/** The feature map {@code φ(x) = x} on dense vectors of one length. */
public final class IdentityFeatures extends Features<double[]> {
    private final Features<double[]> checked;

    public IdentityFeatures(int dimension) {
        super(dimension, false, i -> "x" + i);
        checked = Features.dense(dimension, i -> "x" + i, x -> Require.finite(x).clone());
    }

    @Override
    public double[] dense(double[] input) {
        return checked.dense(input);
    }

    @Override
    public boolean takesVectors() {
        return true;
    }
}
