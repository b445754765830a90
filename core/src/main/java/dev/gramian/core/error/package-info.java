/**
 * The unchecked exceptions that Gramian throws. Each message gives the cause, the place and, where there is one, the
 * remedy. Work that is interrupted throws {@link java.util.concurrent.CancellationException}.
 */
@NullMarked
package dev.gramian.core.error;

import org.jspecify.annotations.NullMarked;
