/** Kernels that count the fragments that two trees share. */
@NullMarked
package dev.gramian.kernels.internal.tree;

import org.jspecify.annotations.NullMarked;
