package dev.gramian.kernels.internal.proof;

import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Range;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.List;
import java.util.Set;

/** The rules for power series in an inner product or in a kernel. One with no negative coefficient is a kernel (Schur). */
public final class SeriesRules {
    private SeriesRules() {}

    /** Returns a formula's only variable, which must be one of either sign. */
    public static Term variable(Piecewise formula) {
        Set<String> names = formula.variables();
        Undecided.unless(
                names.size() == 1 && !names.equals(Piecewise.R.variables()),
                "the formula isn't one of a single kernel");
        return Term.variable(names.iterator().next());
    }

    /** Returns a formula's value where its variable is something else. */
    public static Term at(Piecewise formula, Term value) {
        return formula.variables().isEmpty()
                ? formula.only()
                : Calculus.substitute(formula.only(), variable(formula), value);
    }

    /** Requires a value at 0, and every derivative on both sides of it. */
    static void requireRegular(Piecewise formula, Property property) {
        Range side = new Range(Piecewise.R, Term.ZERO, property == Property.SERIES ? Term.ONE : null);
        Undecided.unless(at(formula, Term.ZERO).isConstant(), "the formula has no value at 0");
        side.requireRegular(at(formula, Piecewise.R), true);
        side.requireRegular(at(formula, Piecewise.R.negate()), true);
    }

    static Finding powers(Inference step) {
        step.formula().only().byVariablePart().forEach((monomial, coefficient) -> {
            monomial.powers()
                    .forEach((atom, exponent) -> Undecided.unless(
                            atom.kind() == Atom.Kind.VARIABLE && exponent.isInteger() && exponent.signum() > 0,
                            "the formula isn't a polynomial"));
            Undecided.unless(Signs.of(coefficient) >= 0, "a coefficient is negative");
        });
        return Finding.holds(step.formula().variables().size() == 1 ? Property.ENTIRE : Property.POSITIVE, Finding.ALL);
    }

    static Finding binomial(Inference step) {
        Piecewise inner = step.premise(0).everywhere(Property.SERIES);
        Undecided.unless(Signs.of(at(inner, Term.ONE).minus(Term.ONE)) <= 0, "the inner series exceeds 1");
        step.requireForm(
                Term.ONE.minus(inner.only()).pow(step.positive("b").rational().negate()));
        return Finding.holds(Property.SERIES, Finding.ALL);
    }

    /** Returns the premise's formula, which must be the kind of series that is to be shown. */
    private static Piecewise series(Inference step) {
        Undecided.unless(
                step.property() == Property.SERIES || step.property() == Property.ENTIRE, "the rule doesn't show that");
        return step.premise(0).everywhere(step.property());
    }

    static Finding integral(Inference step) {
        Term variable = variable(step.formula());
        Inference.requireMultiple(step.formula().map(term -> Calculus.derivative(term, variable)), series(step));
        Undecided.unless(Signs.of(at(step.formula(), Term.ZERO)) >= 0, "the formula is negative at 0");
        return Finding.holds(step.property(), Finding.ALL);
    }

    static Finding damping(Inference step) {
        Piecewise series = series(step);
        for (String name : List.of("c", "q")) {
            Undecided.unless(
                    Signs.of(step.constant(name).pow(2).minus(Term.ONE)) <= 0, name + " isn't between -1 and 1");
        }
        step.requireForm(series.only()
                .plus(at(series, variable(series).times(step.constant("q"))).times(step.constant("c"))));
        return Finding.holds(step.property(), Finding.ALL);
    }

    static Finding line(Inference step) {
        step.requireForm(Functions.abs(FormulaReader.S)
                .pow(step.positive("p").rational())
                .times(FormulaReader.S.pow(step.whole("n", 0))));
        return Finding.holds(Property.POSITIVE, 1);
    }
}
