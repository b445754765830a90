/** The machines that train offers: their options, their targets, and what each reports of its fit. */
@NullMarked
package dev.gramian.cli.machine;

import org.jspecify.annotations.NullMarked;
