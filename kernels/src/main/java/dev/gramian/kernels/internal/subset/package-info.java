/** Kernels whose features are products over subsets: of the coordinates, or of any base kernels. */
@NullMarked
package dev.gramian.kernels.internal.subset;

import org.jspecify.annotations.NullMarked;
