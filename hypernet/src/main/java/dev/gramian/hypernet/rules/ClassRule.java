package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A rule that votes for a class.
 *
 * @param <L> the type of the labels
 */
public final class ClassRule<L> extends Rule {
    private final L label;
    private final int correct;
    private final double baseRate;

    ClassRule(List<Condition> conditions, double weight, int support, int rows, L label, int correct, double baseRate) {
        super(conditions, weight, support, rows);
        this.label = label;
        this.correct = correct;
        this.baseRate = baseRate;
    }

    /** {@return the class that it votes for} */
    public L label() {
        return label;
    }

    /** {@return the share of the rows that it matches which are of its class, unless it matches none} */
    public OptionalDouble precision() {
        return support() == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) correct / support());
    }

    /** {@return the share of all the rows that are of its class} A rule says something if its precision is above this. */
    public double baseRate() {
        return baseRate;
    }

    @Override
    String outcome() {
        return String.valueOf(label);
    }

    @Override
    public String toString() {
        return describe(
                Numbers.rounded(100 * precision().orElse(0), 3) + "% right",
                "base rate " + Numbers.rounded(100 * baseRate, 3) + "%, weight " + Numbers.rounded(weight(), 3));
    }
}
