/**
 * Proves or refutes a kernel. A {@link dev.gramian.verification.Verifier} gives a
 * {@link dev.gramian.verification.Verdict}, and a refutation comes with a {@link dev.gramian.verification.Witness} that
 * anyone can recompute. None of this needs a test framework.
 */
@NullMarked
package dev.gramian.verification;

import org.jspecify.annotations.NullMarked;
