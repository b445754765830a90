/** The representer theorem as a solver, for any loss and any increasing penalty on the norm. */
@NullMarked
package dev.gramian.machines.representer;

import org.jspecify.annotations.NullMarked;
