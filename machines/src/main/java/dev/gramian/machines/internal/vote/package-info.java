/** Machines in which training rows vote: for their class, or for their target. */
@NullMarked
package dev.gramian.machines.internal.vote;

import org.jspecify.annotations.NullMarked;
