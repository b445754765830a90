package dev.gramian.machines.internal.vote;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjDoubleConsumer;

/**
 * Keeps the least of the values that it is offered, until their weights add up to some count. Of equal values, the one that came first
 * stays ahead.
 */
public final class KSmallest {
    private final double count;
    private final IntToDoubleFunction weights;
    private double[] values = new double[8];
    private int[] indices = new int[8];
    private int size;
    /** The weights are cut to the count, so that a huge one can't leave its rounding in this. */
    private double total;
    /** A value must be below this to be kept. */
    private double bound = Double.POSITIVE_INFINITY;

    /** Takes the weight of each index, which is above 0. */
    public KSmallest(int count, IntToDoubleFunction weights) {
        this.count = count;
        this.weights = weights;
    }

    /** Offers the first entries of an array, which are finite, and whose indices start at a given one. */
    public void offer(double[] offered, int firstIndex, int length) {
        for (int j = 0; j < length; j++) {
            if (offered[j] < bound) {
                insert(offered[j], firstIndex + j);
            }
        }
    }

    private void insert(double value, int index) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            indices = Arrays.copyOf(indices, 2 * size);
        }
        int at = size++;
        for (; at > 0 && values[at - 1] > value; at--) {
            values[at] = values[at - 1];
            indices[at] = indices[at - 1];
        }
        values[at] = value;
        indices[at] = index;
        total += cut(index);
        while (size > 1 && total - cut(indices[size - 1]) >= count) {
            total -= cut(indices[--size]);
        }
        bound = total >= count ? values[size - 1] : bound;
    }

    private double cut(int index) {
        return Math.min(count, weights.applyAsDouble(index));
    }

    /** Passes on each index, from that of the least value, with the share of its weight that counts. That is all of it but for the last. */
    public void forEach(ObjDoubleConsumer<Integer> sink) {
        double left = count;
        for (int k = 0; k < size && left > 0; k++) {
            double weight = weights.applyAsDouble(indices[k]);
            sink.accept(indices[k], Math.min(1, left / weight));
            left -= weight;
        }
    }
}
