package dev.gramian.verification.internal.proof;

import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Factored;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.RationalPolynomial;
import dev.gramian.kernels.internal.symbolic.Series;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hipparchus.fraction.BigFraction;

/** Writes a rational function of some power of r as a sum over its poles, if they are negative and can be found. */
final class PartialFractions {
    private static final int MOST_DEGREE = 12;

    private PartialFractions() {}

    static Optional<Term> of(Term term) {
        Factored factored = Factored.of(term);
        List<Atom> bases = factored.common().keySet().stream()
                .filter(atom ->
                        atom.kind() == Atom.Kind.BASE && !atom.variables().isEmpty())
                .toList();
        BigFraction step = bases.stream()
                .map(base -> RationalPolynomial.step(base.argument(), R))
                .reduce(BigFraction::gcd)
                .orElse(BigFraction.ZERO);
        if (step.signum() == 0) {
            return Optional.empty();
        }
        // From here on, R stands for that power.
        Set<Term> poles = new LinkedHashSet<>(List.of(Term.ZERO));
        for (Atom base : bases) {
            Optional<RationalPolynomial> polynomial =
                    RationalPolynomial.of(base.argument(), R, step).filter(found -> found.degree() <= MOST_DEGREE);
            if (polynomial.isEmpty()
                    || !Objects.requireNonNull(factored.common().get(base)).isInteger()) {
                return Optional.empty();
            }
            poles.addAll(roots(polynomial.orElseThrow().squareFree()));
        }
        Term function = Calculus.substitute(factored.term(), R, R.pow(step.reciprocal()));
        Term sum = Piecewise.of(function).atInfinity();
        for (Term pole : poles) {
            for (Map.Entry<BigFraction, Term> each : Series.of(Calculus.substitute(function, R, R.plus(pole)), R, 0)
                    .coefficients()
                    .entrySet()) {
                if (each.getKey().signum() < 0) {
                    sum = sum.plus(R.pow(step).minus(pole).pow(each.getKey()).times(each.getValue()));
                }
            }
        }
        return Optional.of(sum).filter(found -> found.minus(term).isZero());
    }

    /** Takes out rational roots, which Newton's method suggests, until a quadratic is left. */
    private static List<Term> roots(RationalPolynomial polynomial) {
        List<BigFraction> c = polynomial.coefficients();
        if (polynomial.degree() == 1) {
            return List.of(Term.of(c.get(0).divide(c.get(1)).negate()));
        }
        if (polynomial.degree() == 2) {
            Term middle = Term.of(c.get(1).divide(c.get(2)).divide(-2));
            Term half = middle.pow(2).minus(Term.of(c.get(0).divide(c.get(2)))).sqrt();
            return List.of(middle.plus(half), middle.minus(half));
        }
        // If every root is negative, the steps from 0 fall to the nearest.
        double x = 0;
        for (int step = 0; step < 200; step++) {
            double value = 0;
            double slope = 0;
            for (int k = polynomial.degree(); k >= 0; k--) {
                slope = slope * x + value;
                value = value * x + c.get(k).doubleValue();
            }
            x -= value / slope;
        }
        Undecided.unless(Math.abs(x) < 1e9, "no root was found");
        BigFraction root = BigFraction.convergents(x, 10)
                .filter(guess -> polynomial.at(guess).signum() == 0)
                .findFirst()
                .orElseThrow(() -> new Undecided("no rational root was found"));
        RationalPolynomial rest = polynomial
                .divide(new RationalPolynomial(List.of(root.negate(), BigFraction.ONE)))
                .get(0);
        return Stream.concat(Stream.of(Term.of(root)), roots(rest).stream()).toList();
    }
}
