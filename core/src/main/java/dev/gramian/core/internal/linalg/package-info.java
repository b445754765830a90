/** The linear algebra seam, its portable implementation, and the tuned loops that run on one thread. */
@NullMarked
package dev.gramian.core.internal.linalg;

import org.jspecify.annotations.NullMarked;
