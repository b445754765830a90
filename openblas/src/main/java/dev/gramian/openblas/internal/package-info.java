/** The native implementation of the linear algebra seam. */
@NullMarked
package dev.gramian.openblas.internal;

import org.jspecify.annotations.NullMarked;
