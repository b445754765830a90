/** Tables from delimited text, ARFF, workbooks, LIBSVM files and memory, and the files of matrices and certificates. */
@NullMarked
package dev.gramian.io;

import org.jspecify.annotations.NullMarked;
