/** Kernels that are sums or products over the coordinates of a vector. */
@NullMarked
package dev.gramian.kernels.internal.coordinate;

import org.jspecify.annotations.NullMarked;
