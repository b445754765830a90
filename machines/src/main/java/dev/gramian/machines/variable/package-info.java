/** What the columns of a row of numbers, categories and missing values are. */
@NullMarked
package dev.gramian.machines.variable;

import org.jspecify.annotations.NullMarked;
