/** Ordered, labelled trees, such as parse trees, for the tree kernels. */
@NullMarked
package dev.gramian.kernels.tree;

import org.jspecify.annotations.NullMarked;
