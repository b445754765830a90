package dev.gramian.core.internal.evaluation;

/** The test for catastrophic cancellation in a distance that is computed as {@code ‖x‖² + ‖z‖² − 2⟨x, z⟩}. */
final class Cancellation {
    private Cancellation() {}

    /**
     * Returns the least share of the norms that the distance must keep. A sum of {@code n} terms is off by up to about
     * {@code n/4} units in the last place, so a distance above this share is right to about 1e-12.
     */
    static double safeShare(int terms) {
        return Math.max(1.0 / 256, terms * 0x1p-15);
    }
}
