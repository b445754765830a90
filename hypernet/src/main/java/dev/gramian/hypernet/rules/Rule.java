package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An edge of a learned hypernetwork: conditions that must all hold, what it then adds, and how it fares on some rows.
 * Those are the training rows, unless others were given. It is immutable.
 */
public abstract sealed class Rule permits ClassRule, NumberRule {
    private final List<Condition> conditions;
    private final double weight;
    private final int support;
    private final int rows;

    Rule(List<Condition> conditions, double weight, int support, int rows) {
        this.conditions = conditions;
        this.weight = weight;
        this.support = support;
        this.rows = rows;
    }

    /** {@return the conditions, each on another variable} */
    public final List<Condition> conditions() {
        return conditions;
    }

    /** {@return what it adds when it matches: to the log odds of its class, or to the predicted number} */
    public final double weight() {
        return weight;
    }

    /** {@return how many of the rows it matches} */
    public final int support() {
        return support;
    }

    /** {@return how many rows it was measured on} */
    public final int rowCount() {
        return rows;
    }

    final String describe(String outcome, String measure) {
        return "if " + conditions.stream().map(Condition::toString).collect(Collectors.joining(" and ")) + " then "
                + outcome + " (matches " + Numbers.count(support) + " of " + Numbers.count(rows)
                + (support == 0 ? "" : ", " + measure) + ")";
    }
}
