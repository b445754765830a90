/**
 * Normed and Hilbert spaces whose elements can be added and scaled: ℓp, Lp, and the space of functions that a kernel
 * generates.
 */
@NullMarked
package dev.gramian.core.space;

import org.jspecify.annotations.NullMarked;
