/**
 * Hypernetworks as kernels, exact and sampled, and randomized kernels in general.
 *
 * <p>The machines are in {@code rules}, which learns, and {@code memory}, which only stores.
 */
@NullMarked
package dev.gramian.hypernet;

import org.jspecify.annotations.NullMarked;
