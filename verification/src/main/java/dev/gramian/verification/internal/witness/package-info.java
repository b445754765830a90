/** What counts as a counterexample: the rule that rounding can't fool, and how weights are proposed for it. */
@NullMarked
package dev.gramian.verification.internal.witness;

import org.jspecify.annotations.NullMarked;
