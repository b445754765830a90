/** Preparing rows before a machine sees them, in a way that is fitted to the training rows alone. */
@NullMarked
package dev.gramian.machines.pipeline;

import org.jspecify.annotations.NullMarked;
