/** Checks of arguments, and the wording that error messages share. */
@NullMarked
package dev.gramian.core.internal.check;

import org.jspecify.annotations.NullMarked;
