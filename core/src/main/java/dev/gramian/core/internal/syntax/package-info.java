/** The syntax of expressions: their trees, the parser, the printer, and formulas in one variable. */
@NullMarked
package dev.gramian.core.internal.syntax;

import org.jspecify.annotations.NullMarked;
