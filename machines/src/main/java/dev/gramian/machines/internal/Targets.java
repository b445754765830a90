package dev.gramian.machines.internal;

import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Summaries of one number for each row, such as the targets or a column. */
public final class Targets {

    private Targets() {}

    /** Returns the mean, which is exact for a constant and doesn't overflow where the values don't. */
    public static double mean(double[] values) {
        double shift = 0;
        for (double value : values) {
            shift += value / values.length - values[0] / values.length;
        }
        return values[0] + shift;
    }

    /** Returns the weighted mean, which is exact for a constant. The weights have a positive sum. */
    public static double mean(double[] values, double[] weights) {
        double total = DoubleStream.of(weights).sum();
        double first = values[
                IntStream.range(0, values.length)
                        .filter(i -> weights[i] > 0)
                        .findFirst()
                        .orElseThrow()];
        double shift = 0;
        for (int i = 0; i < values.length; i++) {
            shift += values[i] / (total / weights[i]) - first / (total / weights[i]);
        }
        return first + shift;
    }

    /** Returns the root of the weighted mean of the squared distances from a centre. */
    public static double rootMeanSquare(double[] values, double centre, double[] weights) {
        double[] scaled = new double[values.length];
        Arrays.setAll(scaled, i -> (values[i] - centre) * Math.sqrt(weights[i]));
        return Vectors.norm(scaled) / Math.sqrt(DoubleStream.of(weights).sum());
    }

    /** Returns the population deviation of weighted values. */
    public static double deviation(double[] values, double[] weights) {
        return Require.finite("The deviation", rootMeanSquare(values, mean(values, weights), weights));
    }

    /** Returns the population deviation. */
    public static double deviation(double[] values) {
        return Require.finite("The deviation", Vectors.spread(values, mean(values)) / Math.sqrt(values.length));
    }

    /**
     * Returns what a centred column is divided by to standardise it: its deviation, or 1 if it is constant. A column that
     * varies only by rounding gets at least its own size, so that the rounding stays negligible.
     */
    public static double standardScale(double[] column) {
        double least = column[0];
        double most = column[0];
        for (double value : column) {
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        if (Rounding.isSame(least, most)) {
            return least == most ? 1 : Math.max(1, Math.abs(most));
        }
        return deviation(column);
    }
}
