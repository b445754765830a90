package dev.gramian.hypernet.internal.match;

import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * How one variable's values fall into bins, and the conditions that an edge can put on it.
 *
 * <p>A number has a bin between each two cuts, and its conditions are {@code 2j} for "at most cut j" and {@code 2j + 1}
 * for "above cut j". A bit or a category has a bin and a condition for each level. The last condition is "is missing",
 * and is the only one that a missing value meets.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record VariableBins(Variable variable, double[] cuts, double[] chances, int levels, boolean varies) {
    /** The bin of a category that is none of the levels, which meets no condition. */
    static final int OTHER = -1;

    private static final double LEAST_CHANCE = 0.03;

    /** Fits the bins to a column of training values, which it sorts. */
    static VariableBins fit(Variable variable, double[] column, int mostCuts) {
        Arrays.sort(column);
        int known = column.length;
        while (known > 0 && Double.isNaN(column[known - 1])) {
            known--;
        }
        boolean varies = known > 0 && (known < column.length || column[0] != column[known - 1]);
        boolean bits = variable.timeUnit().isEmpty()
                && Arrays.stream(column, 0, known).allMatch(value -> value == 0 || value == 1);
        if (variable.isCategory() || bits) {
            return new VariableBins(
                    variable,
                    new double[0],
                    new double[0],
                    variable.isCategory() ? variable.levels().size() : 2,
                    varies);
        }
        double[] cuts = Thresholds.of(variable, column, known, mostCuts);
        return new VariableBins(variable, cuts, chances(cuts, column, known), 0, varies);
    }

    /** Returns the running sums of weights that favour the cuts which part the rows most evenly. */
    private static double[] chances(double[] cuts, double[] sorted, int known) {
        double[] weights = new double[cuts.length];
        int below = 0;
        for (int j = 0; j < cuts.length; j++) {
            while (sorted[below] <= cuts[j]) {
                below++;
            }
            weights[j] = LEAST_CHANCE + (double) below / known * (known - below) / known;
        }
        return RandomDraws.cumulative(weights);
    }

    int drawCut(RandomGenerator random) {
        return cuts.length > 1 ? RandomDraws.index(chances, random) : 0;
    }

    /** Returns the probability that a value in one bin meets the condition that is drawn for a value in another. */
    public double agreement(int source, int query) {
        if (source == query || conditionAt(source, 0) < 0) {
            return 1;
        }
        if (!isOrdered() || source == missingBin() || query == missingBin()) {
            return 0;
        }
        int low = Math.min(source, query);
        return 1
                - (chances[Math.max(source, query) - 1] - (low == 0 ? 0 : chances[low - 1])) / chances[cuts.length - 1];
    }

    /** Says whether it is a number with cuts, and not a bit or a category. */
    public boolean isOrdered() {
        return levels == 0;
    }

    public boolean isBit() {
        return levels > 0 && !variable.isCategory();
    }

    /** Returns the bin of a missing value, which is also the number of the other bins. */
    public int missingBin() {
        return isOrdered() ? cuts.length + 1 : levels;
    }

    /** Returns the condition "is missing", which is also the number of the other conditions. */
    public int missingCondition() {
        return isOrdered() ? 2 * cuts.length : levels;
    }

    public int bin(double value) {
        if (Double.isNaN(value)) {
            return missingBin();
        }
        if (!isOrdered()) {
            return variable.isCategory() ? (int) value : value > 0.5 ? 1 : 0;
        }
        int found = Arrays.binarySearch(cuts, value + 0.0);
        return found < 0 ? -found - 1 : found;
    }

    boolean meets(int bin, int condition) {
        if (!isOrdered()) {
            return bin == condition;
        }
        if (bin == missingBin() || condition == missingCondition()) {
            return bin == missingBin() && condition == missingCondition();
        }
        return bin > condition / 2 == (condition % 2 == 1);
    }

    /** Returns the condition that a bin meets at a cut, or -1 if it has none. Only a number looks at the cut. */
    public int conditionAt(int bin, int cut) {
        if (bin == missingBin()) {
            return missingCondition();
        }
        return !isOrdered() ? bin : cuts.length == 0 ? -1 : 2 * cut + (bin > cut ? 1 : 0);
    }
}
