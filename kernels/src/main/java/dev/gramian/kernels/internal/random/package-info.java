/** Random Fourier features: with a dense matrix of frequencies, or with Fastfood's structured one. */
@NullMarked
package dev.gramian.kernels.internal.random;

import org.jspecify.annotations.NullMarked;
