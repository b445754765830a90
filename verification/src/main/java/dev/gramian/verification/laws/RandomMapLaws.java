package dev.gramian.verification.laws;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Similarity;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/**
 * The laws of a random feature map, as jqwik tests. Each draws the map many times, and derives its tolerance from the
 * variance that it sees, so that a sound map fails about once in a million runs.
 *
 * @param <T> the type of the inputs
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface RandomMapLaws<T> {
    /** {@return the kernel that the map estimates} */
    Similarity<T> subject();

    /** {@return inputs on which the laws are claimed} */
    Arbitrary<T> inputs();

    /**
     * {@return one draw of the map}
     *
     * @param features how many it should have
     * @param seed different seeds give independent draws
     */
    FeatureMap<T> map(int features, long seed);

    /** {@return the seed of the inputs and the draws: the system property {@code gramian.seed}, or 0} */
    default long seed() {
        return LawSetting.defaultSeed();
    }

    /** {@return the smaller of the two sizes that are compared, which is 64} The larger is 16 times that. */
    default int features() {
        return 64;
    }

    /** {@code E⟨φ(x), φ(z)⟩ = k(x, z)}. */
    @Example
    default void unbiased() {
        new RandomMapStatistics<>(this).unbiased();
    }

    /** Sixteen times the features give a quarter of the error. */
    @Example
    default void errorFallsAsTheRootOfTheFeatures() {
        new RandomMapStatistics<>(this).convergent();
    }
}
