/** LIBSVM's model files, in and out. */
@NullMarked
package dev.gramian.io.libsvm;

import org.jspecify.annotations.NullMarked;
