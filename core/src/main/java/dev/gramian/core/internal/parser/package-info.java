/** The way into the parser for model files, whose kernels have arrays beside their text. */
@NullMarked
package dev.gramian.core.internal.parser;

import org.jspecify.annotations.NullMarked;
