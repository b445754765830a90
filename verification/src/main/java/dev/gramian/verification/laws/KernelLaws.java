package dev.gramian.verification.laws;

import net.jqwik.api.Example;
import net.jqwik.api.Reporter;
import net.jqwik.api.lifecycle.AddLifecycleHook;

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
    @AddLifecycleHook(SkipHook.class)
    default void positiveSemiDefinite(Reporter reporter) {
        new DefinitenessChecks<>(JqwikLaws.run(this)).search(false, reporter::publishValue);
    }

    /** {@code k(x, z)² ≤ k(x, x)·k(z, z)}. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void cauchySchwarz() {
        new DefinitenessChecks<>(JqwikLaws.run(this)).cauchySchwarz();
    }

    /** Products, powers, polynomials, normalising, weighting and composing have their formulas' values, and are kernels. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void closedUnderTheKernelRules() {
        new ClosureChecks<>(JqwikLaws.run(this)).kernelRules();
    }

    /** {@code ⟨f, k(x, ·)⟩ = f(x)} in the subject's own space. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void reproducingProperty() {
        new ClosureChecks<>(JqwikLaws.run(this)).reproducing();
    }

    /** The inner product of the subject's own space is symmetric, linear and non-negative. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void innerProductAxioms() {
        new ClosureChecks<>(JqwikLaws.run(this)).innerProduct();
    }
}
