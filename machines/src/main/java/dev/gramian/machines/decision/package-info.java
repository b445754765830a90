/** Turning a classifier's scores into a class, by a threshold or by the costs of mistakes. */
@NullMarked
package dev.gramian.machines.decision;

import org.jspecify.annotations.NullMarked;
