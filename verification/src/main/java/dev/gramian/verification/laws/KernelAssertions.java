package dev.gramian.verification.laws;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.verification.Verdict;
import dev.gramian.verification.Verifier;
import java.util.List;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;

/**
 * AssertJ assertions on a verdict. A failure prints the whole of it, with any witness.
 *
 * <pre>{@code
 * KernelAssertions.assertThat(Verifier.overVectors(3).check(mine)).isNotRefuted();
 * }</pre>
 *
 * @param <T> the type of the inputs
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public final class KernelAssertions<T> extends AbstractAssert<KernelAssertions<T>, Verdict<T>> {
    private KernelAssertions(Verdict<T> verdict) {
        super(verdict, KernelAssertions.class);
    }

    /**
     * {@return assertions on a verdict}
     *
     * @param <T> the type of the inputs
     * @param verdict the verdict
     */
    public static <T> KernelAssertions<T> assertThat(Verdict<T> verdict) {
        return new KernelAssertions<>(verdict);
    }

    /**
     * {@return assertions on a search among some points, which computes and ignores any derivation}
     *
     * @param <T> the type of the inputs
     * @param similarity the claimed kernel
     * @param points at least one
     */
    public static <T> KernelAssertions<T> assertThat(Similarity<T> similarity, List<? extends T> points) {
        return assertThat(Verifier.<T>overSample(points).search(similarity));
    }

    /** {@return this, if the claim is proved} */
    public KernelAssertions<T> isProved() {
        return expect(Verdict::isProved, "a proof");
    }

    /** {@return this, if the claim is proved or unrefuted} */
    public KernelAssertions<T> isNotRefuted() {
        return expect(verdict -> !verdict.isRefuted(), "no counterexample");
    }

    /** {@return this, if the claim is refuted} */
    public KernelAssertions<T> isRefuted() {
        return expect(Verdict::isRefuted, "a counterexample");
    }

    /**
     * {@return this, if the claim is refuted by a small witness}
     *
     * @param points the most points that it may have
     */
    public KernelAssertions<T> isRefutedOnAtMost(int points) {
        return expect(
                verdict -> verdict.witness()
                        .filter(witness -> witness.points().size() <= points)
                        .isPresent(),
                "a counterexample of at most " + Numbers.count(points, "point"));
    }

    private KernelAssertions<T> expect(Predicate<Verdict<T>> condition, String expected) {
        if (!condition.test(isNotNull().actual)) {
            failWithMessage("Expected %s, but the verdict, with seed %s, was:%n%s", expected, actual.seed(), actual);
        }
        return this;
    }
}
