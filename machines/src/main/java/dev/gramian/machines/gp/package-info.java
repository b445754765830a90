/** Gaussian process regression, and the tuning of hyperparameters by the marginal likelihood. */
@NullMarked
package dev.gramian.machines.gp;

import org.jspecify.annotations.NullMarked;
