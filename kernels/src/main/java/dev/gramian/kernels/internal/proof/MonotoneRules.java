package dev.gramian.kernels.internal.proof;

import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.List;

/**
 * The rules of complete monotonicity. With {@code t = r²}, a continuous formula is a kernel in every dimension exactly if
 * it is completely monotone in t, and a conditional one exactly if minus its derivative by t is (Schoenberg, 1938).
 */
public final class MonotoneRules {
    private static final Finding MONOTONE = Finding.holds(Property.MONOTONE, Finding.ALL);

    private static final int MOST_DERIVATIVES = 64;

    private MonotoneRules() {}

    static Finding inversePower(Inference step) {
        step.requireForm(R.pow(step.positive("b").rational().negate()));
        return MONOTONE;
    }

    static Finding matern(Inference step) {
        step.requireForm(Functions.matern(step.positive("nu").rational(), R));
        return MONOTONE;
    }

    /** Returns functions whose partial fractions, by Mittag-Leffler's theorem or an integral, are all positive. */
    public static List<Term> stieltjesFunctions() {
        return List.of(
                Functions.tanh(R).over(R),
                R.over(Functions.tanh(R)).minus(Term.ONE).over(R.pow(2)),
                Functions.atan(R).over(R));
    }

    static Finding stieltjes(Inference step) {
        Term formula = step.formula().only();
        Undecided.unless(
                stieltjesFunctions().stream()
                        .anyMatch(form -> formula.ratioTo(form)
                                .filter(c -> Signs.of(c) > 0)
                                .isPresent()),
                "the formula isn't one of the rule's");
        return MONOTONE;
    }

    static Finding derivative(Inference step) {
        Inference.requireMultiple(step.smooth().descent(), step.premise(0).everywhere(Property.MONOTONE));
        if (step.property() == Property.CONDITIONAL) {
            return Finding.holds(Property.CONDITIONAL, Finding.ALL);
        }
        Undecided.unless(Signs.of(step.formula().atInfinity()) >= 0, "the formula ends below 0");
        return MONOTONE;
    }

    /** A solution of a linear differential equation that is positive at one point is positive everywhere. */
    static Finding logarithm(Inference step) {
        Piecewise formula = step.smooth();
        Inference.requireMultiple(
                formula.descent(), formula.times(step.premise(0).everywhere(Property.MONOTONE)));
        Undecided.unless(Signs.of(formula.at(Term.ONE)) > 0, "the formula isn't positive");
        return MONOTONE;
    }

    /** Returns minus a premise's formula, which is least at 0 if that is a conditional kernel, and mustn't be negative. */
    static Piecewise variogram(Lemma premise) {
        Piecewise variogram = premise.radial().map(Term::negate);
        Undecided.unless(Signs.of(variogram.at(Term.ZERO)) >= 0, "the inner function is negative at 0");
        return variogram;
    }

    static Finding quotient(Inference step) {
        step.premise(0).everywhere(Property.CONDITIONAL);
        step.requireForm(variogram(step.premise(0)).times(R.pow(-2)));
        return MONOTONE;
    }

    static Finding composition(Inference step) {
        Lemma outer = step.premise(0);
        Term function = outer.radial().only();
        Piecewise inner = variogram(step.premise(1));
        step.requireForm(inner.map(square -> Calculus.substitute(function, R, square.sqrt())));
        int dimension = step.premise(1).holdsUpTo(Property.CONDITIONAL);
        if (step.property() == Property.CONDITIONAL) {
            outer.everywhere(Property.CONDITIONAL);
            return Finding.holds(Property.CONDITIONAL, dimension);
        }
        outer.everywhere(Property.MONOTONE);
        // An outer function that is infinite at 0 gives a formula with a limit at 0 only if the inner one is positive.
        return dimension == Finding.ALL ? MONOTONE : Finding.holds(Property.POSITIVE, dimension);
    }

    static Finding notMonotone(Inference step) {
        int order = step.whole("n", 0);
        Undecided.unless(order <= MOST_DERIVATIVES, "n is too large");
        Piecewise derivative = step.smooth();
        for (int k = 0; k < order; k++) {
            Budget.spend(10);
            derivative = derivative.descent();
        }
        Undecided.unless(Signs.of(derivative.at(step.positive("r"))) < 0, "the derivative has the right sign there");
        return Finding.fails(order == 0 ? Property.POSITIVE : Property.CONDITIONAL, Finding.ALL);
    }
}
