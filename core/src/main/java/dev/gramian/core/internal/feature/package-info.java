/** Explicit feature maps, and what each closure rule does to them. */
@NullMarked
package dev.gramian.core.internal.feature;

import org.jspecify.annotations.NullMarked;
