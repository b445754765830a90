/**
 * The search for proofs. It guesses which rules apply, and with what parameters. None of it is trusted: a wrong guess is
 * turned down by the rule, and what is found is checked again from its text.
 */
@NullMarked
package dev.gramian.verification.internal.proof;

import org.jspecify.annotations.NullMarked;
