package dev.gramian.machines.internal;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Turns scores into probabilities. */
public final class Probabilities {
    private Probabilities() {}

    /** Replaces finite outputs by their softmax, and returns the same array. */
    public static double[] softmax(double[] outputs) {
        double highest = DoubleStream.of(outputs).max().orElseThrow();
        Arrays.setAll(outputs, c -> StrictMath.exp(outputs[c] - highest));
        return normalise(outputs);
    }

    /** Replaces amounts with a positive sum by their shares of it, and returns the same array. */
    public static double[] normalise(double[] amounts) {
        double total = DoubleStream.of(amounts).sum();
        Arrays.setAll(amounts, c -> amounts[c] / total);
        return amounts;
    }

    /** Returns half the width of the 95% interval of a normal distribution. */
    public static double halfWidth(double variance) {
        return 1.959963984540054 * Math.sqrt(variance);
    }
}
