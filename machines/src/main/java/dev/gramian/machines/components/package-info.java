/** Principal and independent components. */
@NullMarked
package dev.gramian.machines.components;

import org.jspecify.annotations.NullMarked;
