package dev.gramian.machines.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The coefficients of a {@link DualExpansion}, as a matrix in compressed sparse row form. Centre {@code s} adds {@code
 * values[e]} times its kernel value to output {@code outputs[e]}, for {@code starts[s] <= e < starts[s + 1]}. A
 * centre's outputs are in increasing order.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record Coefficients(int[] starts, int[] outputs, double[] values) {
    /** Makes the matrix from the coefficients of every centre in each output. */
    public static Coefficients dense(double[][] byOutput) {
        int width = byOutput.length;
        int[] starts = IntStream.rangeClosed(0, byOutput[0].length)
                .map(s -> Math.multiplyExact(s, width))
                .toArray();
        int[] outputs = new int[starts[starts.length - 1]];
        double[] values = new double[outputs.length];
        Arrays.setAll(outputs, e -> e % width);
        Arrays.setAll(values, e -> byOutput[e % width][e / width]);
        return new Coefficients(starts, outputs, values);
    }

    /** Returns every centre's coefficient in one output, which is 0 for a centre that the output doesn't use. */
    double[] column(int output) {
        double[] column = new double[starts.length - 1];
        for (int s = 0; s < column.length; s++) {
            int entry = Arrays.binarySearch(outputs, starts[s], starts[s + 1], output);
            column[s] = entry < 0 ? 0 : values[entry];
        }
        return column;
    }
}
