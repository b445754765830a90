/** Explicit feature maps, what each closure rule does to them, and the choice of Nyström landmarks. */
@NullMarked
package dev.gramian.core.internal.features;

import org.jspecify.annotations.NullMarked;
