/** From a table and an expression to prepared rows and an admitted kernel. */
@NullMarked
package dev.gramian.cli.input;

import org.jspecify.annotations.NullMarked;
