/** The linear systems that ridge and Gaussian processes share, and the gradient of their likelihoods. */
@NullMarked
package dev.gramian.machines.internal.linear;

import org.jspecify.annotations.NullMarked;
