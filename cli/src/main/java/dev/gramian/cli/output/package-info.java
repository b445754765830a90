/** Reports, CSV, JSON and plots, and the files that they go to. */
@NullMarked
package dev.gramian.cli.output;

import org.jspecify.annotations.NullMarked;
