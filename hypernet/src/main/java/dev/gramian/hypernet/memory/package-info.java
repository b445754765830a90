/**
 * Hypernetworks that only store: edges sampled from the training rows, which vote as they are or complete a pattern.
 */
@NullMarked
package dev.gramian.hypernet.memory;

import org.jspecify.annotations.NullMarked;
