/**
 * Exact algebra and calculus on formulas, which is what the checker of proofs rests on. It knows nothing of kernels.
 *
 * <p>Every answer is certain. Where one can't be reached, the method throws {@code Undecided}.
 */
@NullMarked
package dev.gramian.kernels.internal.symbolic;

import org.jspecify.annotations.NullMarked;
