/** The statistical tests. */
@NullMarked
package dev.gramian.cli.hypothesis;

import org.jspecify.annotations.NullMarked;
