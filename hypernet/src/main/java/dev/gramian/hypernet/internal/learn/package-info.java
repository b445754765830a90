/**
 * Learning a hypernetwork: the weights of its edges, the replacement of weak ones, and the mixture of their orders.
 */
@NullMarked
package dev.gramian.hypernet.internal.learn;

import org.jspecify.annotations.NullMarked;
