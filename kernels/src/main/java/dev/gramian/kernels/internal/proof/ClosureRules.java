package dev.gramian.kernels.internal.proof;

import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;

/** The rules that hold for formulas in any variables. */
final class ClosureRules {
    private ClosureRules() {}

    static Finding constant(Inference step) {
        return Finding.holds(
                Signs.of(step.formula().only()) >= 0 ? Property.POSITIVE : Property.CONDITIONAL, Finding.ALL);
    }

    static Finding sum(Inference step) {
        step.requireForm(step.premises().stream().map(Lemma::formula).reduce(Piecewise.of(Term.ZERO), Piecewise::plus));
        return weakest(step);
    }

    static Finding product(Inference step) {
        Undecided.unless(step.property() != Property.CONDITIONAL, "a product of conditional kernels need not be one");
        step.requireForm(step.premises().stream().map(Lemma::formula).reduce(Piecewise.of(Term.ONE), Piecewise::times));
        return weakest(step);
    }

    private static Finding weakest(Inference step) {
        return Finding.holds(
                step.property(),
                step.premises().stream()
                        .mapToInt(premise -> premise.holdsUpTo(step.property()))
                        .min()
                        .orElse(Finding.NONE));
    }

    static Finding exponential(Inference step) {
        step.requireForm(step.premise(0).formula().map(Functions::exp));
        return step.property() == Property.SERIES || step.property() == Property.ENTIRE
                ? weakest(step)
                : Finding.holds(Property.POSITIVE, step.premise(0).holdsUpTo(Property.CONDITIONAL));
    }
}
