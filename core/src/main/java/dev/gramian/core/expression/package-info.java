/** Kernels as text: a {@link dev.gramian.core.expression.Catalogue} of names, and the parser that it gives. */
@NullMarked
package dev.gramian.core.expression;

import org.jspecify.annotations.NullMarked;
