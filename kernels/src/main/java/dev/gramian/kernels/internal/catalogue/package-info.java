/** What the kernels' catalogue entries share. */
@NullMarked
package dev.gramian.kernels.internal.catalogue;

import org.jspecify.annotations.NullMarked;
