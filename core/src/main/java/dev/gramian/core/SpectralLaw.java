package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.runtime.Require;
import java.util.Arrays;
import org.hipparchus.random.RandomDataGenerator;

/** The law of a stationary kernel's frequencies, by Bochner's theorem: {@code k(x, z) = mass · E cos(ω·(x − z))}. */
public final class SpectralLaw {
    private final Spectrum spectrum;

    SpectralLaw(Spectrum spectrum) {
        if (!Double.isFinite(spectrum.mass())) {
            throw new NumericalException("The kernel overflows at distance 0. Scale it down.");
        }
        this.spectrum = spectrum;
    }

    /** {@return the kernel's value at distance 0} */
    public double mass() {
        return spectrum.mass();
    }

    /** {@return whether the law is the same in every direction} */
    public boolean isIsotropic() {
        return spectrum.isotropic();
    }

    /**
     * {@return independent frequencies, one a row}
     *
     * @param count how many, at least 0
     * @param dimension the length of the kernel's inputs
     * @param seed the same seed gives the same frequencies
     * @throws InvalidInputException if the kernel doesn't take vectors of that length
     */
    public double[][] sample(int count, int dimension, long seed) {
        Require.atLeast("The dimension", dimension, 1);
        double[][] frequencies = new double[Require.atLeast("The number of frequencies", count, 0)][];
        RandomDataGenerator random = new RandomDataGenerator(seed);
        Arrays.setAll(frequencies, i -> spectrum.sampler().draw(dimension, random));
        return frequencies;
    }
}
