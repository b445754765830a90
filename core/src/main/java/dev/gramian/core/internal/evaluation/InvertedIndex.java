package dev.gramian.core.internal.evaluation;

import dev.gramian.core.sparse.SparseVector;
import java.util.Arrays;

/**
 * An inverted index of sparse vectors: for each coordinate, the list of the vectors that are non-zero there (its
 * postings). Coordinates are found in a hash table with linear probing.
 */
public final class InvertedIndex {
    private static final int EMPTY = -1;

    private final int[] keys;
    private final int[] starts;
    private final int[] vectors;
    private final double[] values;

    public InvertedIndex(SparseVector[] inputs) {
        long total = 0;
        long extent = 0;
        for (SparseVector input : inputs) {
            total += input.nonZeroCount();
            extent = Math.max(extent, input.extent());
        }
        // Between 1.5 and 3 slots for each coordinate that can occur.
        keys = new int[Math.toIntExact(Long.highestOneBit(3 * Math.min(total, extent) + 2))];
        Arrays.fill(keys, EMPTY);
        starts = new int[keys.length + 1];
        for (SparseVector input : inputs) {
            for (int e = 0; e < input.nonZeroCount(); e++) {
                int slot = slotOf(input.indexAt(e));
                keys[slot] = input.indexAt(e);
                starts[slot]++;
            }
        }
        for (int slot = 1; slot < starts.length; slot++) {
            starts[slot] += starts[slot - 1];
        }
        vectors = new int[Math.toIntExact(total)];
        values = new double[vectors.length];
        for (int j = inputs.length - 1; j >= 0; j--) {
            for (int e = 0; e < inputs[j].nonZeroCount(); e++) {
                int posting = --starts[slotOf(inputs[j].indexAt(e))];
                vectors[posting] = j;
                values[posting] = inputs[j].valueAt(e);
            }
        }
    }

    /** Returns a coordinate's slot, which has no postings if no vector has the coordinate. */
    public int slotOf(int coordinate) {
        int slot = (int) ((coordinate * 0x9E3779B97F4A7C15L) >>> 33) & (keys.length - 1);
        while (keys[slot] != coordinate && keys[slot] != EMPTY) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    public int start(int slot) {
        return starts[slot];
    }

    public int vector(int posting) {
        return vectors[posting];
    }

    public double value(int posting) {
        return values[posting];
    }
}
