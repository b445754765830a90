/** Matrix factorisations, eigenvalues and seeded random draws. Nothing here knows of kernels. */
@NullMarked
package dev.gramian.core.internal.numerics;

import org.jspecify.annotations.NullMarked;
