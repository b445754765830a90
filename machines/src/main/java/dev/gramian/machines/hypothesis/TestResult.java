package dev.gramian.machines.hypothesis;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** A statistic, and how it ranks among its values under permutations. Large values reject. It is immutable. */
public final class TestResult {
    private final double statistic;
    private final double pValue;
    private final double[] permuted;
    private final boolean exact;

    private TestResult(double statistic, double pValue, double[] permuted, boolean exact) {
        this.statistic = statistic;
        this.pValue = pValue;
        this.permuted = permuted;
        this.exact = exact;
    }

    /**
     * Ranks the first value among the rest. Values within rounding of it are ties, and count against rejection.
     *
     * @param exact whether the rest are every arrangement, the observed one included
     */
    static TestResult of(double[] values, double rounding, boolean exact) {
        if (!Double.isFinite(DoubleStream.of(values).sum() + rounding)) {
            throw new NumericalException("The statistic overflows. Scale the inputs.");
        }
        double[] permuted = Arrays.copyOfRange(values, 1, values.length);
        long reached = DoubleStream.of(permuted)
                .filter(value -> value >= values[0] - rounding)
                .count();
        return new TestResult(
                values[0],
                exact ? (double) reached / permuted.length : (1.0 + reached) / values.length,
                permuted,
                exact);
    }

    /** {@return the statistic of the data as they are} */
    public double statistic() {
        return statistic;
    }

    /** {@return {@code (1 + the permutations that reach the statistic) / (1 + permutations)}, or the exact share} */
    public double pValue() {
        return pValue;
    }

    /** {@return the statistic under each permutation} */
    public double[] nullDistribution() {
        return permuted.clone();
    }

    /** {@return whether every arrangement was tried, because they were no more than the permutations asked for} */
    public boolean isExact() {
        return exact;
    }

    @Override
    public String toString() {
        return "statistic " + Numbers.rounded(statistic, 6) + ", p = " + Numbers.rounded(pValue, 3)
                + (exact ? " (exact)" : " (" + Numbers.count(permuted.length, "permutation") + ")");
    }
}
