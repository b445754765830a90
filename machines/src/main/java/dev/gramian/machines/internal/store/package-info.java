/** How this module, and those above it, make their models known to model files. */
@NullMarked
package dev.gramian.machines.internal.store;

import org.jspecify.annotations.NullMarked;
