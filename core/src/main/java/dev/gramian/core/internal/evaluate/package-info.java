/**
 * How a similarity is computed: a pair at a time, a tile at a time, with gradients, and with bounds on its rounding.
 * A few evaluators compose into every kernel. They know nothing of validity, domains or text.
 */
@NullMarked
package dev.gramian.core.internal.evaluate;

import org.jspecify.annotations.NullMarked;
