package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.match.Network;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One prediction as a sum: the intercept, the heaviest rules, and all the other rules that match. It
 * is immutable.
 *
 * <p>For a number, the sum is the prediction. For classes, it is the log odds of one class against a rival, so a rule for
 * the rival counts negatively, and a rule for any third class doesn't count.
 *
 * @param <R> the type of the rules
 */
public final class Contributions<R extends Rule> {
    private static final int DIGITS = 4;

    private final String subject;
    private final double intercept;
    private final List<R> rules;
    private final double[] amounts;
    private final int otherRuleCount;
    private final double remainder;

    /** Takes the sign with which each output counts, which may be 0, and whether the rules that add come first. */
    Contributions(
            String subject,
            Network network,
            double[] row,
            IntUnaryOperator sign,
            boolean favouring,
            int count,
            IntFunction<R> rule) {
        Require.atLeast("The number of rules", count, 0);
        this.subject = subject;
        intercept = IntStream.range(0, network.biases().length)
                .mapToDouble(o -> sign.applyAsInt(o) * network.biases()[o])
                .sum();
        IntToDoubleFunction amount = e -> sign.applyAsInt(network.edges().get(e).output()) * network.weight(e);
        boolean[] met = network.index().met(row);
        int[] matching = IntStream.range(0, network.edges().size())
                .filter(e -> amount.applyAsDouble(e) != 0
                        && network.index().matches(network.edges().get(e), met))
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(e -> favouring && amount.applyAsDouble(e) < 0)
                        .thenComparingDouble(e -> -network.weight(e)))
                .mapToInt(Integer::intValue)
                .toArray();
        rules = IntStream.of(matching).limit(count).mapToObj(rule).toList();
        amounts = IntStream.of(matching).limit(count).mapToDouble(amount).toArray();
        otherRuleCount = matching.length - amounts.length;
        remainder = IntStream.of(matching).skip(count).mapToDouble(amount).sum();
    }

    /** {@return what the sum is when no rule matches} */
    public double intercept() {
        return intercept;
    }

    /** {@return the heaviest matching rules} For a class, those in its favour come before any for the rival. */
    public List<R> rules() {
        return rules;
    }

    /** {@return what each of those rules adds} */
    public double[] amounts() {
        return amounts.clone();
    }

    /** {@return how many other rules match and count} */
    public int otherRuleCount() {
        return otherRuleCount;
    }

    /** {@return what those other rules add together} */
    public double remainder() {
        return remainder;
    }

    /** {@return the intercept, the amounts and the remainder, added up} */
    public double total() {
        return intercept + DoubleStream.of(amounts).sum() + remainder;
    }

    /** {@return the terms and their total, on one line} */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int k = 0; k < amounts.length; k++) {
            text.append(rules.get(k).statement())
                    .append(": ")
                    .append(signed(amounts[k]))
                    .append("; ");
        }
        if (otherRuleCount > 0) {
            text.append(Numbers.count(otherRuleCount, rules.isEmpty() ? "rule" : "other rule"))
                    .append(": ")
                    .append(signed(remainder))
                    .append("; ");
        }
        double moved = (DoubleStream.of(amounts).map(Math::abs).sum() + Math.abs(remainder)) / 100;
        return text + "intercept: " + (intercept > 0 ? "+" : "") + Rule.resolving(intercept, moved) + "; " + subject
                + ": " + Rule.resolving(total(), moved);
    }

    private static String signed(double amount) {
        return (amount > 0 ? "+" : "") + Numbers.rounded(amount, DIGITS);
    }
}
