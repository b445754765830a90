/** Kernels that depend only on inner products. */
@NullMarked
package dev.gramian.kernels.internal.dot;

import org.jspecify.annotations.NullMarked;
