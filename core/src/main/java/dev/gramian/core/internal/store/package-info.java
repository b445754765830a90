/** The neutral form in which models hand their contents to model files. */
@NullMarked
package dev.gramian.core.internal.store;

import org.jspecify.annotations.NullMarked;
