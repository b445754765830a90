/** The commands about a kernel itself: verify, check, kernels, gram and features. */
@NullMarked
package dev.gramian.cli.kernel;

import org.jspecify.annotations.NullMarked;
