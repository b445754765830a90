/**
 * Proves or refutes a kernel. A {@link dev.gramian.verification.Verifier} gives a
 * {@link dev.gramian.verification.Verdict}, and a refutation comes with a {@link dev.gramian.verification.Witness} that
 * anyone can recompute. None of that needs a test framework.
 *
 * <p>The law kit does: implement {@link dev.gramian.verification.laws.KernelLaws} in a jqwik suite, with inputs from
 * {@link dev.gramian.verification.laws.Generators} or your own. {@link dev.gramian.verification.laws.KernelAssertions} is for AssertJ.
 */
@NullMarked
package dev.gramian.verification;

import org.jspecify.annotations.NullMarked;
