package dev.gramian.verification.laws;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * The laws of any symmetric similarity, as jqwik tests. A test class implements this, or a stronger interface, and gives
 * a subject and its inputs.
 *
 * <p>The laws always compute, and never take a derivation's word. One that doesn't apply is reported as skipped. A
 * failure shows shrunk inputs and the seed.
 *
 * @param <T> the type of the inputs
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface SimilarityLaws<T> {
    /** {@return the function under test} */
    Similarity<T> subject();

    /** {@return inputs on which the laws are claimed} Vectors must all be of one length. */
    Arbitrary<T> inputs();

    /** {@return the seed of the inputs and the search: the system property {@code gramian.seed}, or 0} */
    default long seed() {
        return LawSetting.defaultSeed();
    }

    /** {@return how many small sets of inputs each law tries, which is 40} */
    default int tries() {
        return LawSetting.TRIES;
    }

    /** {@return the relative accuracy of a value, which is 1e-10} For code that computes in floats, give about 1e-5. */
    default double accuracy() {
        return DefinitenessClaim.DEFAULT_ACCURACY;
    }

    /**
     * {@return valid inputs that differ a little from one} By default there are none, and then strings are edited with
     * their own letters, within the lengths that were generated, and dense vectors are moved towards one another. If
     * that would leave your domain, give neighbours of your own, or just the input itself.
     *
     * @param input a generated input, or a neighbour of one
     */
    default List<T> neighbors(T input) {
        return List.of();
    }

    /** {@return a feature map that is claimed for the subject} By default the subject's own is used, if it has one. */
    default Optional<FeatureMap<T>> featureMap() {
        return Optional.empty();
    }

    /** {@return the names by which the subject's text is parsed back, which are Gramian's own} */
    default Catalogue catalogue() {
        return Kernels.catalogue();
    }

    /** No pair gives NaN. The other laws pass over inputs that do, so that such a fault fails this law alone. */
    @Example
    default void everyPairHasAValue() {
        JqwikLaws.run(this).values();
    }

    /** {@code k(x, z) = k(z, x)}. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void symmetry() {
        new DefinitenessChecks<>(JqwikLaws.run(this)).symmetry();
    }

    /** A pair, a block and the diagonal agree to a hundredth of the accuracy, on every available engine. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void pairEqualsBlockEqualsDiagonal() {
        new AgreementChecks<>(JqwikLaws.run(this)).blocks();
    }

    /** {@code ⟨φ(x), φ(z)⟩ = k(x, z)}. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void explicitMapEqualsKernel() {
        new AgreementChecks<>(JqwikLaws.run(this)).featureMap();
    }

    /** Each hyperparameter's derivative agrees with finite differences. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void gradientEqualsFiniteDifferences() {
        new AgreementChecks<>(JqwikLaws.run(this)).gradient();
    }

    /** The subject's text parses back to the same values. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void textRoundTrips() {
        new AgreementChecks<>(JqwikLaws.run(this)).text();
    }
}
