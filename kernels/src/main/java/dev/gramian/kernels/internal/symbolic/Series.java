package dev.gramian.kernels.internal.symbolic;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.hipparchus.fraction.BigFraction;

/**
 * The start of a formula's Puiseux series as a variable x falls to 0. Its exponents are fractions, and its coefficients
 * may hold powers of {@code log x}.
 *
 * @param head the terms of lower degree than the order
 * @param order what is left out is at most {@code x^order} times a power of {@code log x}
 */
public record Series(Term x, Term head, BigFraction order) {
    /** Stands for the order of something that is exact, or falls faster than any power. */
    private static final BigFraction BEYOND = new BigFraction(1000);

    private static final int MOST_TAYLOR_TERMS = 40;
    private static final String UNKNOWN = "a limit or a series is unknown";

    /** Returns the series to more than some order. */
    public static Series of(Term term, Term x, int order) {
        // Division by a power of x loses as many orders, and cancellation may hide a divisor's first term.
        for (int extra = 1; extra <= 32; extra *= 2) {
            BigFraction depth = new BigFraction(order + extra);
            Optional<Series> series = Undecided.attempt(() -> expand(term, x, depth))
                    .filter(found -> found.order.compareTo(new BigFraction(order)) > 0);
            if (series.isPresent()) {
                return series.orElseThrow();
            }
        }
        throw new Undecided(UNKNOWN);
    }

    /** Returns a finite limit at a point: from above for a side of 1, and from below for −1. */
    static Term limit(Term term, Term x, Term point, int side) {
        return Undecided.attempt(() -> Calculus.substitute(term, x, point)).orElseGet(() -> {
            Series series = of(Calculus.substitute(term, x, point.plus(x.times(Term.of(side)))), x, 0);
            Term limit = series.coefficients().getOrDefault(BigFraction.ZERO, Term.ZERO);
            Undecided.unless(series.valuation().signum() >= 0 && limit.isConstant(), "a limit isn't finite");
            return limit;
        });
    }

    /** Returns the coefficient of each power that has one. */
    public SortedMap<BigFraction, Term> coefficients() {
        SortedMap<BigFraction, Term> coefficients = new TreeMap<>();
        head.collect(Atom::isVariable).forEach((power, coefficient) -> {
            if (!coefficient.isZero()) {
                coefficients.put(power.degree(x), coefficient);
            }
        });
        return coefficients;
    }

    /** Returns an exponent below which it has no term. */
    private BigFraction valuation() {
        return coefficients().keySet().stream().findFirst().orElse(order);
    }

    private static Series cut(Term x, Term head, BigFraction order) {
        SortedMap<Monomial, BigFraction> kept = new TreeMap<>(head.terms());
        kept.keySet().removeIf(monomial -> monomial.degree(x).compareTo(order) >= 0);
        return new Series(x, new Term(kept), order);
    }

    private static BigFraction least(BigFraction a, BigFraction b) {
        return a.compareTo(b) <= 0 ? a : b;
    }

    private Series exact(Term term) {
        return cut(x, term, BEYOND);
    }

    private Series plus(Series other) {
        return cut(x, head.plus(other.head), least(order, other.order));
    }

    private Series times(Series other) {
        return cut(x, head.times(other.head), least(order.add(other.valuation()), other.order.add(valuation())));
    }

    private static Series expand(Term term, Term x, BigFraction depth) {
        Series sum = cut(x, Term.ZERO, BEYOND);
        for (Map.Entry<Monomial, Term> group : term.byVariablePart().entrySet()) {
            Monomial monomial = group.getKey();
            Series product = sum.exact(group.getValue()).times(exponential(monomial.exponent(), x, depth));
            for (Map.Entry<Atom, BigFraction> power :
                    monomial.part(atom -> atom.kind() != Atom.Kind.EXP).powers().entrySet()) {
                Atom atom = power.getKey();
                Undecided.unless(atom.variables().equals(x.variables()), UNKNOWN);
                Series inner = atom.isVariable()
                        ? sum.exact(x)
                        : expand(atom.argument(), x, depth).apply(atom, depth);
                product = product.times(inner.pow(power.getValue(), depth));
            }
            sum = sum.plus(product);
        }
        return sum;
    }

    private static Series exponential(Term exponent, Term x, BigFraction depth) {
        if (exponent.terms().isEmpty()) {
            return cut(x, Term.ONE, BEYOND);
        }
        Series inner = expand(exponent, x, depth);
        if (inner.valuation().signum() >= 0) {
            return inner.taylor(Functions::exp, depth);
        }
        Undecided.unless(Signs.of(inner.lead()) < 0, UNKNOWN);
        return inner.exact(Term.ZERO);
    }

    /** Returns the first coefficient, which must be a constant other than 0. */
    private Term lead() {
        Term lead = coefficients().values().stream().findFirst().orElse(Term.ZERO);
        Undecided.unless(Signs.of(lead) != 0, UNKNOWN);
        return lead;
    }

    /** Returns the series over its first term, which starts with 1. */
    private Series relative() {
        Term inverse = lead().pow(-1).times(x.pow(valuation().negate()));
        return cut(x, head.times(inverse), order.subtract(valuation()));
    }

    private Series pow(BigFraction exponent, BigFraction depth) {
        if (Term.isExpandable(exponent)) {
            return Collections.nCopies(exponent.intValue(), this).stream().reduce(exact(Term.ONE), Series::times);
        }
        if (coefficients().isEmpty() && exponent.signum() > 0) {
            return cut(x, Term.ZERO, least(order.multiply(exponent), BEYOND));
        }
        Series rest = relative().taylor(y -> y.pow(exponent), depth);
        BigFraction shift = valuation().multiply(exponent);
        return cut(x, rest.head.times(lead().pow(exponent)).times(x.pow(shift)), least(rest.order.add(shift), BEYOND));
    }

    /** Applies an atom's function. */
    private Series apply(Atom atom, BigFraction depth) {
        int growth = valuation().signum();
        if (atom.kind() == Atom.Kind.BASE) {
            return this;
        }
        if (atom.kind() == Atom.Kind.LOG) {
            return relative()
                    .taylor(Functions::log, depth)
                    .plus(exact(Functions.log(lead()).plus(Functions.log(x).times(valuation()))));
        }
        if (growth > 0 && (atom.kind() == Atom.Kind.MATERN || atom.kind() == Atom.Kind.BESSEL)) {
            BigFraction smoothness =
                    atom.kind() == Atom.Kind.MATERN ? least(atom.order(), BigFraction.ONE) : BigFraction.ONE;
            return cut(x, Term.ONE, valuation().multiply(smoothness).multiply(2));
        }
        if (growth >= 0) {
            return taylor(atom::applyTo, depth);
        }
        int sign = Signs.of(lead());
        return switch (atom.kind()) {
            case COS, SIN -> cut(x, Term.ZERO, BigFraction.ZERO);
            case MATERN -> exact(Term.ZERO);
            case ATAN ->
                pow(BigFraction.MINUS_ONE, depth)
                        .taylor(y -> Term.PI.times(new BigFraction(sign, 2)).minus(Functions.atan(y)), depth);
            default -> throw new Undecided(UNKNOWN);
        };
    }

    /** Applies a function that is smooth at this series' limit, by Taylor's theorem. */
    private Series taylor(UnaryOperator<Term> function, BigFraction depth) {
        Term centre = coefficients().getOrDefault(BigFraction.ZERO, Term.ZERO);
        Undecided.unless(order.signum() > 0 && valuation().signum() >= 0 && centre.isConstant(), UNKNOWN);
        Series step = plus(exact(centre.negate()));
        if (step.valuation().compareTo(BEYOND.divide(2)) < 0) {
            step = cut(x, step.head, least(step.order, step.valuation().add(depth)));
        }
        Term y = Signs.of(centre) > 0 ? Term.length("y") : Term.variable("y");
        Term derivative = function.apply(y);
        Series sum = exact(Term.ZERO);
        Series power = exact(Term.ONE);
        for (int k = 1; ; k++) {
            // The last derivative is evaluated too, since the remainder is bounded only if it has a value.
            Term coefficient = Calculus.substitute(derivative, y, centre);
            if (k > MOST_TAYLOR_TERMS || power.valuation().compareTo(depth) >= 0) {
                return cut(x, sum.head, least(sum.order, power.valuation()));
            }
            sum = sum.plus(power.times(exact(coefficient)));
            power = power.times(step);
            derivative = Calculus.derivative(derivative, y).times(new BigFraction(1, k));
        }
    }
}
