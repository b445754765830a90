/** Short programs that use Gramian as any project would. Each runs from the repository's root. */
@NullMarked
package dev.gramian.examples;

import org.jspecify.annotations.NullMarked;
