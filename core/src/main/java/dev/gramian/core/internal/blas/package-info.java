/** The tuned loops over arrays, and the matrix product that each engine supplies. They run on the calling thread. */
@NullMarked
package dev.gramian.core.internal.blas;

import org.jspecify.annotations.NullMarked;
