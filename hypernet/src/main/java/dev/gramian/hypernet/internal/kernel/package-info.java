/** The nodes of hypernetwork kernels, and the weighted sets from which their edges are listed or drawn. */
@NullMarked
package dev.gramian.hypernet.internal.kernel;

import org.jspecify.annotations.NullMarked;
