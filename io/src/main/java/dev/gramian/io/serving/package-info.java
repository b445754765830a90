/** Predictions from named values, for a service that holds a saved model. */
@NullMarked
package dev.gramian.io.serving;

import org.jspecify.annotations.NullMarked;
