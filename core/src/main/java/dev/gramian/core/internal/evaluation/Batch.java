package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;

/**
 * A list of inputs for which an {@link Evaluator} has done its work per input, so that a block of a Gram matrix can be
 * computed from two batches. The {@code columns} of each method come from the same evaluator.
 */
public interface Batch {
    /** Sets entry {@code (i, j)} to the value on this batch's input {@code i} and the other's input {@code j}. */
    void fill(Batch columns, Tile out, Workspace workspace);

    /**
     * Adds {@code Σᵢⱼ weightsᵢⱼ · ∂valueᵢⱼ/∂θₚ} to {@code sums[offset + p]} for each hyperparameter. Passing weights
     * down the tree, rather than derivatives up, keeps the memory independent of the number of hyperparameters.
     */
    default void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {}
}
