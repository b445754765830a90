package dev.gramian.machines.internal;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;

/** Checks and summaries of one number for each row, such as the targets or a column. */
public final class Targets {

    private Targets() {}

    public static void requireOneEach(int rows, int given, String noun) {
        if (rows == 0) {
            throw new InvalidInputException("There are no rows.");
        }
        if (rows != given) {
            throw new InvalidInputException("Each row needs one " + noun + ", but the counts are "
                    + Numbers.count(rows, "row") + " and " + Numbers.count(given, noun) + ".");
        }
    }

    /** Returns a copy of one finite number a row. */
    public static double[] checked(int rows, double[] values, String noun) {
        requireOneEach(rows, values.length, noun);
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                Require.finite("The " + noun + " of row " + i, values[i]);
            }
        }
        return values.clone();
    }

    /** Returns the mean, which is exact for a constant and doesn't overflow where the values don't. */
    public static double mean(double[] values) {
        double shift = 0;
        for (double value : values) {
            shift += value / values.length - values[0] / values.length;
        }
        return values[0] + shift;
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
