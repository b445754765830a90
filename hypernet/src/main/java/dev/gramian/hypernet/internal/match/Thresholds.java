package dev.gramian.hypernet.internal.match;

import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.variable.Variable;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Thresholds between the values of a column, each written with as few digits as its gap allows. */
final class Thresholds {
    private static final int MOST_DIGITS = 15;

    private Thresholds() {}

    /** Cuts every gap if there are few, and otherwise gaps that are evenly spaced among the distinct values. */
    static double[] of(Variable variable, double[] sorted, int known, int most) {
        if (known > 0 && Rounding.isSame(sorted[0], sorted[known - 1])) {
            return new double[0];
        }
        int[] gaps = IntStream.range(1, known)
                .filter(i -> sorted[i] != sorted[i - 1])
                .toArray();
        double[] cuts = new double[Math.min(most, gaps.length)];
        for (int j = 0; j < cuts.length; j++) {
            int gap = gaps[(int) ((j + 0.5) * gaps.length / cuts.length)];
            cuts[j] = (variable.timeUnit().isPresent()
                            ? timeBetween(variable, sorted[gap - 1], sorted[gap])
                            : between(sorted[gap - 1], sorted[gap]))
                    + 0.0;
        }
        return cuts;
    }

    /** Returns a short decimal in the middle half of a gap or, if there is no room, its lower end. */
    private static double between(double low, double high) {
        double middle = low / 2 + high / 2;
        for (int digits = 1; digits <= MOST_DIGITS; digits++) {
            double rounded = Numbers.round(middle, digits);
            if (Math.abs(rounded - middle) <= high / 4 - low / 4 && rounded >= low && rounded < high) {
                return rounded;
            }
        }
        return low;
    }

    /** Returns a whole day, or else hour, minute or second, that is at least one time and before another. */
    private static double timeBetween(Variable variable, double low, double high) {
        Instant middle = variable.timeAt(low / 2 + high / 2);
        return Stream.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS)
                .mapToDouble(unit -> variable.valueAt(middle.truncatedTo(unit)))
                .filter(cut -> cut >= low && cut < high)
                .findFirst()
                .orElse(low);
    }
}
