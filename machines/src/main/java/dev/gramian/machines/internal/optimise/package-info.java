/** Minimisation of smooth functions of many variables within bounds. */
@NullMarked
package dev.gramian.machines.internal.optimise;

import org.jspecify.annotations.NullMarked;
