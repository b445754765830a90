package dev.gramian.verification.laws;

import net.jqwik.api.Example;
import net.jqwik.api.Reporter;

/**
 * The laws of a positive semi-definite kernel.
 *
 * <pre>{@code
 * class MoleculeKernelTest implements KernelLaws<Molecule> {
 *     public Similarity<Molecule> subject() { return Molecules::sharedPaths; }
 *     public Arbitrary<Molecule> inputs() { return Molecules.arbitrary(); }
 * }
 * }</pre>
 *
 * @param <T> the type of the inputs
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface KernelLaws<T> extends ConditionalKernelLaws<T> {
    /**
     * {@code u'Gu ≥ 0} for every {@code u}, among generated, shrunk and neighbouring inputs.
     *
     * @param reporter is told if the evidence was weak
     */
    @Example
    default void positiveSemiDefinite(Reporter reporter) {
        new DefinitenessChecks<>(new LawRun<>(this)).search(false, reporter::publishValue);
    }

    /** {@code k(x, z)² ≤ k(x, x)·k(z, z)}. */
    @Example
    default void cauchySchwarz() {
        new DefinitenessChecks<>(new LawRun<>(this)).cauchySchwarz();
    }

    /** Products, powers, polynomials, normalising, weighting and composing have their formulas' values, and are kernels. */
    @Example
    default void closedUnderTheKernelRules() {
        new ClosureChecks<>(new LawRun<>(this)).kernelRules();
    }

    /** {@code ⟨f, k(x, ·)⟩ = f(x)} in the subject's own space. */
    @Example
    default void reproducingProperty() {
        new ClosureChecks<>(new LawRun<>(this)).reproducing();
    }

    /** The inner product of the subject's own space is symmetric, linear and non-negative. */
    @Example
    default void innerProductAxioms() {
        new ClosureChecks<>(new LawRun<>(this)).innerProduct();
    }
}
