/** The evaluators that read vectors: sums over coordinates, dense and sparse, on which the vector kernels stand. */
@NullMarked
package dev.gramian.core.internal.vector;

import org.jspecify.annotations.NullMarked;
