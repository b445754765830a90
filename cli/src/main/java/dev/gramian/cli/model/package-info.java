/** The commands that make and use a model: train, predict, explain and export. */
@NullMarked
package dev.gramian.cli.model;

import org.jspecify.annotations.NullMarked;
