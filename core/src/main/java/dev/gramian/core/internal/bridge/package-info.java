/**
 * How Gramian's other modules get inside public types: {@code Nodes} unwraps kernels and feature maps, and {@code Kinds}
 * turns models into the {@code Archive} that a file stores.
 */
@NullMarked
package dev.gramian.core.internal.bridge;

import org.jspecify.annotations.NullMarked;
