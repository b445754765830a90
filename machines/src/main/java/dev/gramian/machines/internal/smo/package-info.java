/**
 * The solver behind support vector machines: sequential minimal optimisation inside working sets.
 *
 * <p>Each round picks the variables that most violate the optimality conditions, solves that small problem on its own
 * block of the Gram matrix, and then updates the gradient with the kernel rows of just the variables that moved. Rows are
 * so computed many at a time, and only for rows that are support vectors at some stage.
 */
@NullMarked
package dev.gramian.machines.internal.smo;

import org.jspecify.annotations.NullMarked;
