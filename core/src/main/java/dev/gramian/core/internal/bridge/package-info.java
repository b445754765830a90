/** How sibling modules get at the trees inside the public types, and state theorems. */
@NullMarked
package dev.gramian.core.internal.bridge;

import org.jspecify.annotations.NullMarked;
