/** Kernels on strings, which are read as sequences of code points. */
@NullMarked
package dev.gramian.kernels.internal.string;

import org.jspecify.annotations.NullMarked;
