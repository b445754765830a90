/** The kinds of part that a model is made of, and what can be learned of any model by looking through its parts. */
@NullMarked
package dev.gramian.io.internal.parts;

import org.jspecify.annotations.NullMarked;
