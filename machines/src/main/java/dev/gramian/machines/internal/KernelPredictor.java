package dev.gramian.machines.internal;

import dev.gramian.core.ConditionalKernel;

/** Functions in a kernel's Hilbert space: an {@link DualExpansion} in dual form, or {@link LinearFunctions} in primal. */
public interface KernelPredictor<T> extends Predictor<T> {
    /** Returns the kernel as it was given, or the inner product of the feature map. */
    ConditionalKernel<T> kernel();
}
