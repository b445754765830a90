package dev.gramian.kernels.internal.proof;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hipparchus.fraction.BigFraction;

/**
 * One use of a rule, before it has been checked.
 *
 * @param subject a {@link Piecewise} formula, or a kernel's {@link Node}
 * @param property what is to be shown or refuted. A rule that shows only one thing ignores it
 */
public record Inference(
        InferenceRule rule, Object subject, Property property, List<Lemma> premises, Map<String, String> parameters) {
    Piecewise formula() {
        Undecided.unless(subject instanceof Piecewise, "the rule is about a formula, and not a kernel");
        return (Piecewise) subject;
    }

    Node<?> kernel() {
        Undecided.unless(subject instanceof Node, "the rule is about a kernel, and not a formula");
        return (Node<?>) subject;
    }

    Lemma premise(int index) {
        return premises.get(index);
    }

    String text(String parameter) {
        return Objects.requireNonNull(parameters.get(parameter));
    }

    Term constant(String parameter) {
        Term value = FormulaReader.read(text(parameter)).only();
        Undecided.unless(value.isConstant(), parameter + " isn't a constant");
        return value;
    }

    Term positive(String parameter) {
        Term value = constant(parameter);
        Undecided.unless(Signs.of(value) > 0, parameter + " isn't positive");
        return value;
    }

    int whole(String parameter, int least) {
        BigFraction value = constant(parameter).rational();
        Undecided.unless(
                value.isInteger() && value.getNumerator().bitLength() < 30 && value.intValue() >= least,
                parameter + " isn't a whole number from " + least + " up");
        return value.intValue();
    }

    /** Returns the parameter of that name, which may be "all". */
    int dimension() {
        return text("dimension").equals("all") ? Finding.ALL : whole("dimension", 1);
    }

    /** Returns the property, which must be one that a kernel can have. */
    Property definiteness() {
        Undecided.unless(
                property == Property.POSITIVE || property == Property.CONDITIONAL, "the rule doesn't show that");
        return property;
    }

    /** Returns the formula, which must be of the distance alone, continuous, and smooth between its knots. */
    Piecewise smooth() {
        formula().requireContinuous(true);
        return formula();
    }

    void requireForm(Piecewise form) {
        requireMultiple(formula(), form);
    }

    void requireForm(Term form) {
        requireForm(Piecewise.of(form));
    }

    static void requireMultiple(Piecewise formula, Piecewise form) {
        Undecided.unless(
                formula.ratioTo(form).filter(ratio -> Signs.of(ratio) > 0).isPresent(),
                "the formula isn't a positive multiple of the one that the rule gives");
    }
}
