package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.runtime.Values;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.VariableBins;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.stream.IntStream;

/** What a rule asks of one variable. A missing value meets only {@link Relation#IS_MISSING}. It is immutable. */
public final class Condition {
    /** How a value is compared. */
    public enum Relation {
        /** A number is at most the threshold. */
        AT_MOST,
        /** A number is above the threshold. */
        ABOVE,
        /** A category has one of its {@linkplain #levels levels}, or a bit one value. Where a bit is expected, any number above 0.5 reads as 1. */
        EQUALS,
        /** There is no value. */
        IS_MISSING
    }

    private final int column;
    private final Variable variable;
    private final Relation relation;
    private final double value;

    private final List<String> levels;

    /** Takes one condition of the index, or several levels of one category. */
    Condition(ConditionIndex index, int[] alternatives) {
        int condition = alternatives[0];
        column = index.variableOf(condition);
        VariableBins binning = index.binning(column);
        int local = index.local(condition);
        variable = binning.variable();
        if (local == binning.missingCondition()) {
            relation = Relation.IS_MISSING;
            value = Double.NaN;
        } else if (binning.isOrdered()) {
            relation = local % 2 == 0 ? Relation.AT_MOST : Relation.ABOVE;
            value = binning.cuts()[local / 2];
        } else {
            relation = Relation.EQUALS;
            value = local;
        }
        levels = relation == Relation.EQUALS && variable.isCategory()
                ? IntStream.of(alternatives)
                        .mapToObj(each -> variable.levels().get(index.local(each)))
                        .toList()
                : List.of();
    }

    /** {@return the variable's place in a row, from 0} */
    public int column() {
        return column;
    }

    /** {@return the variable} */
    public Variable variable() {
        return variable;
    }

    /** {@return how its value is compared} */
    public Relation relation() {
        return relation;
    }

    /**
     * {@return the threshold, the bit or the index of the level, or NaN for a missing value}
     *
     * @throws IllegalStateException if it has several {@link #levels}
     */
    public double value() {
        if (levels.size() > 1) {
            throw new IllegalStateException(
                    "The condition '" + Values.brief(toString()) + "' has no one value. Ask for its levels.");
        }
        return value;
    }

    /**
     * {@return the levels of a category that meet it} There are several only under {@link HypernetLearner#withLevelSets},
     * and none for any other kind of condition.
     */
    public List<String> levels() {
        return levels;
    }

    /** {@return text such as {@code mass > 4100}, {@code island = Dream} or {@code day in {Sat, Sun}}, with the threshold exact} */
    @Override
    public String toString() {
        return variable.name()
                + switch (relation) {
                    case AT_MOST -> " <= " + variable.format(value);
                    case ABOVE -> " > " + variable.format(value);
                    case EQUALS ->
                        levels.size() > 1 ? " in {" + String.join(", ", levels) + "}" : " = " + variable.format(value);
                    case IS_MISSING -> " is missing";
                };
    }
}
