/** Least squares, and ridge regression and classification in primal and dual form. */
@NullMarked
package dev.gramian.machines.ridge;

import org.jspecify.annotations.NullMarked;
