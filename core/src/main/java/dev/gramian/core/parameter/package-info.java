/** What a kernel says of each of its hyperparameters, so that a tuner needs to know none by name. */
@NullMarked
package dev.gramian.core.parameter;

import org.jspecify.annotations.NullMarked;
