/** Clustering in a kernel's feature space. */
@NullMarked
package dev.gramian.machines.clustering;

import org.jspecify.annotations.NullMarked;
