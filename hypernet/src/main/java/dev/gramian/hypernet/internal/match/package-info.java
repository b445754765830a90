/** Conditions on mixed rows, edges made of them, and their bit-sliced matching. */
@NullMarked
package dev.gramian.hypernet.internal.match;

import org.jspecify.annotations.NullMarked;
