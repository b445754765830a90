/** Hypernetworks that learn, and that explain themselves as rules in the data's own names and units. */
@NullMarked
package dev.gramian.hypernet.rules;

import org.jspecify.annotations.NullMarked;
