/** Random choices that come out the same on every JVM. */
@NullMarked
package dev.gramian.core.internal.draw;

import org.jspecify.annotations.NullMarked;
