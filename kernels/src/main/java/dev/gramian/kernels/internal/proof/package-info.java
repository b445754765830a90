/**
 * The checker of certificates. A {@code Lemma} can be made only by applying an {@code InferenceRule}, which states a theorem and
 * tests its conditions. Nothing here looks for a proof.
 */
@NullMarked
package dev.gramian.kernels.internal.proof;

import org.jspecify.annotations.NullMarked;
