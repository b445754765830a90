package dev.gramian.verification.laws;

import dev.gramian.core.Similarity;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** All that a user writes. The laws of maps, gradients and text don't apply to a lambda, and show as skipped. */
class OwnKernelTest implements KernelLaws<Set<Integer>> {
    @Override
    public Similarity<Set<Integer>> subject() {
        return (a, b) -> Math.pow(2, (double) a.stream().filter(b::contains).count());
    }

    @Override
    public Arbitrary<Set<Integer>> inputs() {
        return Arbitraries.integers().between(0, 12).set().ofMaxSize(8);
    }
}
