/** Permutation tests: of independence, of two samples, and of the interaction of space and time. */
@NullMarked
package dev.gramian.machines.hypothesis;

import org.jspecify.annotations.NullMarked;
