package dev.gramian.core.internal.numerics;

import java.util.Arrays;
import java.util.stream.Stream;

/** Lengths, copies and parts of vectors. */
public final class Vectors {
    private Vectors() {}

    public static double[] ones(int length) {
        double[] ones = new double[length];
        Arrays.fill(ones, 1);
        return ones;
    }

    public static double[][] copy(double[][] vectors) {
        return Stream.of(vectors).map(double[]::clone).toArray(double[][]::new);
    }

    /** Returns the Euclidean norm, without overflow or underflow in the squares. */
    public static double norm(double[] values) {
        return spread(values, 0);
    }

    /** Returns the Euclidean distance from the constant vector at a centre. */
    public static double spread(double[] values, double centre) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value - centre));
        }
        double squares = 0;
        for (double value : values) {
            double share = (value - centre) / largest;
            squares += share * share;
        }
        return largest == 0 ? 0 : largest * Math.sqrt(squares);
    }

    public static double[] pick(double[] values, int[] indices) {
        double[] picked = new double[indices.length];
        pick(values, indices, picked);
        return picked;
    }

    /** Writes the entries into the start of an array. */
    static void pick(double[] values, int[] indices, double[] out) {
        for (int k = 0; k < indices.length; k++) {
            out[k] = values[indices[k]];
        }
    }

    /** Returns the same entries of each vector. */
    public static double[][] pick(double[][] vectors, int[] indices) {
        return Stream.of(vectors).map(vector -> pick(vector, indices)).toArray(double[][]::new);
    }
}
