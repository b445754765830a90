/** Tables of data, read from CSV files. */
@NullMarked
package dev.gramian.io;

import org.jspecify.annotations.NullMarked;
