/** Threaded factorisations of large matrices, built tile by tile on the linear algebra seam. */
@NullMarked
package dev.gramian.core.internal.matrix;

import org.jspecify.annotations.NullMarked;
