package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.ArrayList;
import java.util.List;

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

    /** {@return the conditions} Each is on another variable, but for the two bounds of a range, which come lower first. */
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

    /** Writes the conditions and the outcome, with no figures. */
    final String statement() {
        List<String> parts = new ArrayList<>();
        for (int k = 0; k < conditions.size(); k++) {
            Condition condition = conditions.get(k);
            boolean range = k + 1 < conditions.size() && conditions.get(k + 1).column() == condition.column();
            parts.add(
                    range
                            ? condition.variable().format(condition.value()) + " < " + conditions.get(++k)
                            : condition.toString());
        }
        return "if " + String.join(" and ", parts) + " then " + outcome();
    }

    abstract String outcome();

    /** Rounds to four digits, or to as many more as it takes to show a change of some size. */
    static String resolving(double value, double change) {
        return Numbers.rounded(
                value, change == 0 ? 4 : (int) Math.max(4, Math.min(15, 2 + Math.log10(Math.abs(value / change)))));
    }

    /** Writes the rule with its support, how it fares on the rows that it matches, and other figures. */
    final String describe(String measure, String others) {
        return statement() + " (matches " + Numbers.count(support) + " of " + Numbers.count(rows)
                + (support == 0 ? "" : ", " + measure) + ", " + others + ")";
    }
}
