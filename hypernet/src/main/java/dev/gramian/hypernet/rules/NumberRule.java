package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.OptionalDouble;

/** A rule that raises or lowers a predicted number by its weight. */
public final class NumberRule extends Rule {
    private final double mean;
    private final double overallMean;

    NumberRule(List<Condition> conditions, double weight, int support, int rows, double mean, double overallMean) {
        super(conditions, weight, support, rows);
        this.mean = mean;
        this.overallMean = overallMean;
    }

    /** {@return the mean target of the rows that it matches, unless it matches none} */
    public OptionalDouble meanTarget() {
        return support() == 0 ? OptionalDouble.empty() : OptionalDouble.of(mean);
    }

    /** {@return the mean target of all the rows} */
    public double overallMean() {
        return overallMean;
    }

    @Override
    String outcome() {
        return (weight() > 0 ? "add " : "subtract ") + Numbers.rounded(Math.abs(weight()), 3);
    }

    @Override
    public String toString() {
        return describe(
                "mean " + resolving(mean, mean - overallMean),
                "overall " + resolving(overallMean, support() == 0 ? weight() : mean - overallMean));
    }
}
