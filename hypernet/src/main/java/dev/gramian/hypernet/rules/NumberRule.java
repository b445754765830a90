package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.OptionalDouble;

/** A rule that raises or lowers a predicted number by its weight. */
public final class NumberRule extends Rule {
    private final double mean;

    NumberRule(List<Condition> conditions, double weight, int support, int rows, double mean) {
        super(conditions, weight, support, rows);
        this.mean = mean;
    }

    /** {@return the mean target of the rows that it matches, unless it matches none} */
    public OptionalDouble meanTarget() {
        return support() == 0 ? OptionalDouble.empty() : OptionalDouble.of(mean);
    }

    @Override
    public String toString() {
        return describe(
                (weight() > 0 ? "add " : "subtract ") + Numbers.rounded(Math.abs(weight()), 3),
                "mean " + Numbers.rounded(mean, 4));
    }
}
