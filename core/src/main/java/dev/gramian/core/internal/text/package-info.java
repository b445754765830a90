/** The syntax of kernel expressions: the tree, its parser and printer, and formulas in one variable. */
@NullMarked
package dev.gramian.core.internal.text;

import org.jspecify.annotations.NullMarked;
