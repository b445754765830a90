/** Model files: a zip of a JSON description and NumPy arrays, which every later release can open. */
@NullMarked
package dev.gramian.io.model;

import org.jspecify.annotations.NullMarked;
