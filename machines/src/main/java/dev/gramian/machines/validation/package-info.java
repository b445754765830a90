/** Measuring a learner on rows that it wasn't fitted to. */
@NullMarked
package dev.gramian.machines.validation;

import org.jspecify.annotations.NullMarked;
