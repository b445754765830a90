/** Running work under an {@code Execution}: threads, progress, scratch tiles and the memory budget. */
@NullMarked
package dev.gramian.core.internal.work;

import org.jspecify.annotations.NullMarked;
