package dev.gramian.kernels.internal.symbolic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * A polynomial with rational coefficients, whose real roots Sturm's theorem counts.
 *
 * @param coefficients from the constant up. The last isn't 0
 */
public record RationalPolynomial(List<BigFraction> coefficients) {
    private static final int MOST_DEGREE = 256;

    /** Returns the polynomial that a term is in {@code x^step}, if it is one. */
    public static Optional<RationalPolynomial> of(Term term, Term x, BigFraction step) {
        List<BigFraction> coefficients = new ArrayList<>();
        for (Map.Entry<Monomial, BigFraction> each : term.terms().entrySet()) {
            BigFraction degree = each.getKey().degree(x).divide(step);
            if (!each.getKey().part(atom -> !atom.equals(x.atom())).isOne()
                    || !degree.isInteger()
                    || degree.signum() < 0
                    || degree.compareTo(new BigFraction(MOST_DEGREE)) > 0) {
                return Optional.empty();
            }
            coefficients.addAll(Collections.nCopies(degree.intValue() - coefficients.size(), BigFraction.ZERO));
            coefficients.add(each.getValue());
        }
        return Optional.of(new RationalPolynomial(coefficients));
    }

    /** Returns the largest fraction of which every exponent of a variable is a multiple, or 1 if there are none. */
    public static BigFraction step(Term term, Term x) {
        return term.terms().keySet().stream()
                .map(monomial -> monomial.degree(x).abs())
                .filter(degree -> degree.signum() > 0)
                .reduce(BigFraction::gcd)
                .orElse(BigFraction.ONE);
    }

    /** Returns it as a term in something. */
    Term in(Term x) {
        return Term.sum(
                IntStream.rangeClosed(0, degree()).mapToObj(k -> x.pow(k).times(coefficients.get(k))));
    }

    /** Returns the degree, which is −1 for 0. */
    public int degree() {
        return coefficients.size() - 1;
    }

    public BigFraction at(BigFraction x) {
        BigFraction value = BigFraction.ZERO;
        for (int k = degree(); k >= 0; k--) {
            value = value.multiply(x).add(coefficients.get(k));
            Budget.spendOn(value);
        }
        return value;
    }

    private RationalPolynomial derivative() {
        return new RationalPolynomial(IntStream.rangeClosed(1, degree())
                .mapToObj(k -> coefficients.get(k).multiply(k))
                .toList());
    }

    /** Returns the quotient and the remainder. */
    public List<RationalPolynomial> divide(RationalPolynomial divisor) {
        List<BigFraction> rest = new ArrayList<>(coefficients);
        List<BigFraction> quotient = new ArrayList<>();
        for (int shift = degree() - divisor.degree(); shift >= 0; shift--) {
            BigFraction factor = rest.get(shift + divisor.degree()).divide(divisor.coefficients.get(divisor.degree()));
            quotient.add(0, factor);
            for (int k = 0; k <= divisor.degree(); k++) {
                rest.set(shift + k, rest.get(shift + k).subtract(factor.multiply(divisor.coefficients.get(k))));
                Budget.spendOn(rest.get(shift + k));
            }
        }
        while (!rest.isEmpty() && rest.get(rest.size() - 1).signum() == 0) {
            rest.remove(rest.size() - 1);
        }
        return List.of(new RationalPolynomial(quotient), new RationalPolynomial(rest));
    }

    /** Returns Sturm's chain, whose last member is the greatest common divisor of this and its derivative. */
    private List<RationalPolynomial> chain() {
        List<RationalPolynomial> chain = new ArrayList<>(List.of(this));
        for (RationalPolynomial next = derivative(); next.degree() >= 0; ) {
            RationalPolynomial rest = chain.get(chain.size() - 1).divide(next).get(1);
            chain.add(next);
            next = new RationalPolynomial(rest.coefficients.stream()
                    .map(c ->
                            c.divide(rest.coefficients.get(rest.degree()).abs()).negate())
                    .toList());
        }
        return chain;
    }

    /** Returns the polynomial that has each of the same roots once. */
    public RationalPolynomial squareFree() {
        List<RationalPolynomial> chain = chain();
        return divide(chain.get(chain.size() - 1)).get(0);
    }

    /** Returns the sign just above a point, for a side of 1, or just below it, for −1. No point means infinity. */
    int signBeside(@Nullable BigFraction point, int side) {
        if (point == null || degree() == 0) {
            return coefficients.get(degree()).signum();
        }
        int sign = at(point).signum();
        return sign != 0 ? sign : side * derivative().signBeside(point, side);
    }

    /** Counts the distinct roots strictly between two points, or only those at which the sign changes. */
    int roots(BigFraction low, @Nullable BigFraction high, boolean crossingsOnly) {
        if (degree() <= 0) {
            return 0;
        }
        List<RationalPolynomial> chain = chain();
        int distinct = variations(chain, low, 1) - variations(chain, high, -1);
        // The common divisor has each root once less, so its crossings are this one's roots of even multiplicity.
        return crossingsOnly && distinct > 0
                ? distinct - chain.get(chain.size() - 1).roots(low, high, true)
                : distinct;
    }

    private static int variations(List<RationalPolynomial> chain, @Nullable BigFraction point, int side) {
        int[] signs = chain.stream()
                .mapToInt(member -> member.signBeside(point, side))
                .toArray();
        return (int) IntStream.range(1, signs.length)
                .filter(k -> signs[k] != signs[k - 1])
                .count();
    }
}
