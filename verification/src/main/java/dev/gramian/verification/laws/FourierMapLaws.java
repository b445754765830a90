package dev.gramian.verification.laws;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/**
 * The laws of random Fourier features, dense or structured. The map's coordinates must be the cosines and the sines of
 * its frequencies, in any order, times {@code √(2k(0)/N)}.
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface FourierMapLaws extends RandomMapLaws<double[]> {
    /** {@return the kernel that the map estimates, which must have a spectral law} */
    @Override
    Kernel<double[]> subject();

    /**
     * {@return one draw of the map}
     *
     * @param dimension the length of its inputs
     * @param features how many it should have
     * @param seed different seeds give independent draws
     */
    FeatureMap<double[]> map(int dimension, int features, long seed);

    @Override
    default FeatureMap<double[]> map(int features, long seed) {
        return map(dimension(), features, seed);
    }

    /** {@return the length of the inputs, which is 3} */
    default int dimension() {
        return 3;
    }

    /** {@return the dimension in which the frequencies' lengths are checked, which is 128} */
    default int wideDimension() {
        return 128;
    }

    @Override
    default Arbitrary<double[]> inputs() {
        return Generators.vectors(dimension());
    }

    /** The frequencies' lengths have the spectral law's distribution. A map without that can still be nearly unbiased. */
    @Example
    default void frequencyLengthsFollowTheirLaw() {
        RandomMapStatistics.lengths(this);
    }
}
