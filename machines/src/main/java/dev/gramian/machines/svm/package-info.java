/** Support vector machines, in LIBSVM's formulations. */
@NullMarked
package dev.gramian.machines.svm;

import org.jspecify.annotations.NullMarked;
