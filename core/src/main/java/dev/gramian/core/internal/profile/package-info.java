/** Formulas that hold in any inner-product space, and the three kinds of space that they can be put over. */
@NullMarked
package dev.gramian.core.internal.profile;

import org.jspecify.annotations.NullMarked;
