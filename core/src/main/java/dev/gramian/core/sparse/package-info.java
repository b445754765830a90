/** Vectors that store only their non-zero coordinates. */
@NullMarked
package dev.gramian.core.sparse;

import org.jspecify.annotations.NullMarked;
