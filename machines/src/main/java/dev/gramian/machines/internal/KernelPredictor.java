package dev.gramian.machines.internal;

import dev.gramian.core.ConditionalKernel;

/**
 * Functions in a kernel's Hilbert space: a {@link DualExpansion} in dual form, or {@link LinearFunctions} in primal
 * form.
 */
public interface KernelPredictor<T> extends Predictor<T> {
    /** Returns the kernel as it was given, or the inner product of the feature map. */
    ConditionalKernel<T> kernel();

    /** Returns the constant term of each output. The array is not a copy. */
    double[] offsets();

    /** Returns a copy of one output's coefficients: one for each centre in dual form, and for each feature in primal. */
    double[] coefficients(int output);
}
