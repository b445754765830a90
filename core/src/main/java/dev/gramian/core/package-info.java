/**
 * The three kernel types and what goes with them.
 *
 * <p>A {@link dev.gramian.core.Similarity} promises nothing, a {@link dev.gramian.core.ConditionalKernel} is
 * conditionally positive definite, and a {@link dev.gramian.core.Kernel} is positive semi-definite. Their methods are the
 * closure rules, and a {@link dev.gramian.core.Derivation} records which were used.
 */
@NullMarked
package dev.gramian.core;

import org.jspecify.annotations.NullMarked;
