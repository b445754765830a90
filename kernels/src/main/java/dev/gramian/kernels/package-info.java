/**
 * The catalogue. {@link dev.gramian.kernels.Kernels} makes each kernel in Java, and gives the names that expressions use.
 */
@NullMarked
package dev.gramian.kernels;

import org.jspecify.annotations.NullMarked;
