/** The commands about a kernel itself: verify, kernels, gram and features. */
@NullMarked
package dev.gramian.cli.kernel;

import org.jspecify.annotations.NullMarked;
