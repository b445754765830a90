/** The commands that need no label: pca, cluster and ica. */
@NullMarked
package dev.gramian.cli.unsupervised;

import org.jspecify.annotations.NullMarked;
