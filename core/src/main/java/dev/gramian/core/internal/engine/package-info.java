/**
 * The tiled, threaded engine: it checks inputs once, fills blocks of kernel values, and reports any that aren't finite.
 */
@NullMarked
package dev.gramian.core.internal.engine;

import org.jspecify.annotations.NullMarked;
