/**
 * Local averaging. Its kernels are weights that fall with distance: another notion than a Mercer kernel, and another type.
 */
@NullMarked
package dev.gramian.machines.smoothing;

import org.jspecify.annotations.NullMarked;
