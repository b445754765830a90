package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;

/**
 * A list of inputs for which an {@link Evaluator} has done its work per input, so that a block of a Gram matrix can be
 * computed from two batches. The {@code columns} of each method come from the same evaluator.
 */
public interface Batch {
    /** A sum of {@link #addGradient} that starts as this stays so, and so needn't be worked out. */
    double UNWANTED = Double.NaN;

    /** Sets entry {@code (i, j)} to the value on this batch's input {@code i} and the other's input {@code j}. */
    void fill(Batch columns, Tile out, Workspace workspace);

    /**
     * Returns the same batch with its operands copied to native memory, if that makes many blocks quicker. It may meet
     * batches that aren't packed, and can be used until the packing is closed.
     */
    default Batch packed(Packing packing) {
        return this;
    }

    /**
     * Adds {@code Σᵢⱼ weightsᵢⱼ · ∂valueᵢⱼ/∂θₚ} to {@code sums[offset + p]} for each hyperparameter. Passing weights
     * down the tree, rather than derivatives up, keeps the memory independent of the number of hyperparameters.
     */
    default void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {}
}
