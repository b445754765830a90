/** A learner for tables that learns its own kernels, and needs no settings. */
@NullMarked
package dev.gramian.machines.auto;

import org.jspecify.annotations.NullMarked;
