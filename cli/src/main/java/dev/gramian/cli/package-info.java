/** The {@code gramian} command: arguments in, reports out. Its classes are not an API. */
@NullMarked
package dev.gramian.cli;

import org.jspecify.annotations.NullMarked;
