package dev.gramian.verification.laws;

import net.jqwik.api.Example;
import net.jqwik.api.Reporter;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * The laws of a conditionally positive definite kernel.
 *
 * @param <T> the type of the inputs
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface ConditionalKernelLaws<T> extends SimilarityLaws<T> {
    /**
     * {@code u'Gu ≥ 0} whenever {@code Σu = 0}, among generated, shrunk and neighbouring inputs.
     *
     * @param reporter is told if the evidence was weak
     */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void conditionallyPositiveDefinite(Reporter reporter) {
        new DefinitenessChecks<>(JqwikLaws.run(this)).search(true, reporter::publishValue);
    }

    /** Sums, multiples, the exponential and anchoring have their formulas' values, and are as valid as the rules say. */
    @Example
    @AddLifecycleHook(SkipHook.class)
    default void closedUnderTheConditionalRules() {
        new ClosureChecks<>(JqwikLaws.run(this)).conditionalRules();
    }
}
