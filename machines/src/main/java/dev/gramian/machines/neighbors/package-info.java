/** Nearest neighbours in a kernel's feature space. */
@NullMarked
package dev.gramian.machines.neighbors;

import org.jspecify.annotations.NullMarked;
