package dev.gramian.machines.internal;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.internal.bridge.Nodes;

/** Finds the kernel behind a model's functions. */
public final class FittedKernels {
    private FittedKernels() {}

    /** Returns the kernel of an expansion as it was given, or the inner product of some linear functions' map. */
    public static <T> ConditionalKernel<T> of(Predictor<T> functions) {
        if (functions instanceof Expansion<T> expansion) {
            return (ConditionalKernel<T>) Nodes.wrap(expansion.node());
        }
        return ((LinearFunctions<T>) functions).map().kernel();
    }
}
