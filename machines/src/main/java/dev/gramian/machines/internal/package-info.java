/** What machines share: checked labels and targets, and fitted functions. */
@NullMarked
package dev.gramian.machines.internal;

import org.jspecify.annotations.NullMarked;
