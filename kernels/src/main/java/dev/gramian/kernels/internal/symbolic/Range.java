package dev.gramian.kernels.internal.symbolic;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.hipparchus.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * The values of a variable strictly between two constants. The lower isn't negative.
 *
 * @param high the upper end, or null for infinity
 */
public record Range(Term variable, Term low, @Nullable Term high) {
    public static Range positive(Term variable) {
        return new Range(variable, Term.ZERO, null);
    }

    /** Returns a value within it. */
    public Term inside() {
        return high == null ? low.plus(Term.ONE) : low.plus(high).times(BigFraction.ONE_HALF);
    }

    /** Returns a term's limit at the lower end. */
    public Term atLow(Term term) {
        return Series.limit(term, variable, low, 1);
    }

    /** Returns a term's limit at the upper end. */
    public Term atHigh(Term term) {
        return high == null
                ? Series.limit(Calculus.substitute(term, variable, variable.pow(-1)), variable, Term.ZERO, 1)
                : Series.limit(term, variable, high, -1);
    }

    /** Integrates a term that has a closed antiderivative, perhaps after a reflection. It may have other variables. */
    public Term integral(Term term) {
        Optional<Term> direct = Undecided.attempt(() -> Calculus.antiderivative(term, variable));
        if (direct.isEmpty() && high != null) {
            Range reflected = new Range(variable, Term.ZERO, high.minus(low));
            return reflected.change(
                    Calculus.antiderivative(Calculus.substitute(term, variable, high.minus(variable)), variable));
        }
        return change(direct.orElseThrow(() -> new Undecided("an integral has no closed form that is known here")));
    }

    private Term change(Term antiderivative) {
        Term start = Calculus.substitute(antiderivative, variable, low);
        if (high != null) {
            return Calculus.substitute(antiderivative, variable, high).minus(start);
        }
        for (Monomial monomial : antiderivative.terms().keySet()) {
            Undecided.unless(
                    Signs.of(Calculus.slope(monomial.exponent(), variable)) < 0, "an integral may not converge");
        }
        return start.negate();
    }

    /** Requires that a term has a value throughout, and is continuous or, if asked, has every derivative. */
    public void requireRegular(Term term, boolean smooth) {
        Set<Atom> seen = new HashSet<>();
        for (Monomial monomial : term.terms().keySet()) {
            monomial.powers().forEach((atom, exponent) -> {
                boolean divides = exponent.signum() < 0;
                if (atom.isVariable() || atom.variables().isEmpty()) {
                    return;
                }
                boolean root = !exponent.isInteger();
                if ((divides || root) && atom.kind() != Atom.Kind.EXP) {
                    int sign = Signs.on(this, Term.power(atom, BigFraction.ONE), divides || smooth);
                    Undecided.unless(sign > 0 || !root, "a negative number has no fractional power");
                }
                if (seen.add(atom)) {
                    requireRegular(atom, smooth);
                }
            });
        }
    }

    private void requireRegular(Atom atom, boolean smooth) {
        Term x = atom.argument();
        requireRegular(x, smooth);
        boolean defined = switch (atom.kind()) {
            case LOG -> Signs.on(this, x, true) > 0;
            case MATERN -> Signs.on(this, x, smooth) > 0;
            case ASIN -> Signs.on(this, Term.ONE.minus(x.pow(2)), smooth) > 0;
            default -> true;
        };
        Undecided.unless(defined, "a function's argument leaves its domain");
    }
}
