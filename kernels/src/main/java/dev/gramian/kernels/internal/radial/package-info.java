/** Kernels that depend only on the distance between their inputs. */
@NullMarked
package dev.gramian.kernels.internal.radial;

import org.jspecify.annotations.NullMarked;
