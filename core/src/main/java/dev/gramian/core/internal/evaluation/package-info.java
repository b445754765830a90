/**
 * How a similarity's values are computed: for a pair, a tile or a whole Gram matrix, with gradients and with bounds on
 * their rounding. A few evaluators compose into every kernel. They know nothing of validity or text.
 */
@NullMarked
package dev.gramian.core.internal.evaluation;

import org.jspecify.annotations.NullMarked;
