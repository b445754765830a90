package dev.gramian.machines.internal.vote;

import java.util.Arrays;

/** Keeps the least few of the values that it is offered. Of equal values, the one that came first stays ahead. */
public final class KSmallest {
    private final double[] values;
    private final int[] indices;

    public KSmallest(int count) {
        values = new double[count];
        indices = new int[count];
        Arrays.fill(values, Double.POSITIVE_INFINITY);
    }

    /** Offers the first entries of an array, which are finite, and whose indices start at a given one. */
    public void offer(double[] offered, int firstIndex, int count) {
        for (int j = 0; j < count; j++) {
            if (offered[j] < values[values.length - 1]) {
                int at = values.length - 1;
                for (; at > 0 && values[at - 1] > offered[j]; at--) {
                    values[at] = values[at - 1];
                    indices[at] = indices[at - 1];
                }
                values[at] = offered[j];
                indices[at] = firstIndex + j;
            }
        }
    }

    /** Returns the indices, from that of the least value. */
    public int[] indices() {
        return indices;
    }
}
