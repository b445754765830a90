/** The feature maps that a model file can hold: a kernel's exact map, the identity, and Nyström's. */
@NullMarked
package dev.gramian.core.internal.map;

import org.jspecify.annotations.NullMarked;
