/** The commands that make and use a model: train, predict and explain. */
@NullMarked
package dev.gramian.cli.model;

import org.jspecify.annotations.NullMarked;
