package dev.gramian.core.internal.evaluation;

import java.util.List;

/**
 * The arithmetic of a kernel: its value on a pair, its blocks and gradients, and bounds on its rounding errors. It
 * checks that inputs are well formed but not that they lie in a domain, and it may return NaN or an infinity, which its
 * callers report.
 */
public interface Evaluator<T> {
    double apply(T x, T z);

    /** Does the work that depends on one input alone. The batch may keep the inputs, and is thread-safe. */
    Batch prepare(List<? extends T> inputs);

    /** Returns the number of hyperparameters: this evaluator's own first, then those of its operands in order. */
    default int parameterCount() {
        return 0;
    }

    /** Returns the matrix over some points, with the scale at which each entry is known to a relative accuracy. */
    default GramEstimate estimate(List<? extends T> points, double accuracy) {
        return GramEstimate.of(points.size(), (i, j) -> apply(points.get(i), points.get(j)), (i, j) -> 0, accuracy);
    }
}
