package dev.gramian.kernels.internal.symbolic;

import dev.gramian.core.internal.runtime.Values;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hipparchus.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** The sign of a constant, and of a term over a whole range. */
public final class Signs {
    private static final int MOST_BITS = 2048;
    private static final String VARIES = "a sign that must stay the same may not";

    private Signs() {}

    /** Returns the sign of a constant: 0 by algebra, and otherwise by intervals. */
    public static int of(Term constant) {
        Undecided.unless(constant.isConstant(), "something that must be a constant isn't");
        if (constant.isRational()) {
            return constant.rational().signum();
        }
        Term rest = Factored.of(constant).rest();
        if (rest.terms().isEmpty()) {
            return 0;
        }
        int plain = plainSign(constant);
        if (plain != 0) {
            return plain;
        }
        // A common factor may be one that can't be enclosed, though its sign is plain.
        Term signed = Factored.of(constant).signedPart();
        for (int bits = 128; bits <= MOST_BITS; bits *= 4) {
            Enclosure enclosure = Enclosure.withBits(bits);
            int sign = Undecided.attempt(() -> enclosure.of(signed).sign()).orElse(0);
            if (sign != 0) {
                return sign;
            }
        }
        throw new Undecided("the sign of " + Values.brief(constant.toString()) + " is unknown");
    }

    /** The atoms of a constant are never 0, since each is simplified or has its sign checked as it is made. */
    private static int plainSign(Term term) {
        return term.isPlainlyNonNegative() ? 1 : term.negate().isPlainlyNonNegative() ? -1 : 0;
    }

    /**
     * Returns the sign that a term keeps over a range wherever it has a value, or 0 if it is 0 by algebra.
     *
     * @param strict whether it must also have no zeros there
     */
    public static int on(Range range, Term term, boolean strict) {
        if (term.isConstant()) {
            return nonZeroIf(strict, of(term));
        }
        Undecided.unless(term.variables().equals(range.variable().variables()), "a formula has too many variables");
        Factored factored = Factored.of(term);
        if (factored.rest().terms().isEmpty()) {
            return nonZeroIf(strict, 0);
        }
        return of(range, new Monomial(factored.common()), strict) * ofSum(range, factored.rest(), strict);
    }

    private static int nonZeroIf(boolean strict, int sign) {
        Undecided.unless(sign != 0 || !strict, VARIES);
        return sign;
    }

    private static int of(Range range, Monomial monomial, boolean strict) {
        int sign = 1;
        for (Map.Entry<Atom, BigFraction> power : monomial.powers().entrySet()) {
            boolean odd = power.getValue().isInteger()
                    && power.getValue().getNumerator().testBit(0);
            if (odd || strict) {
                int own = of(range, power.getKey(), strict);
                sign *= odd ? own : 1;
            }
        }
        return sign;
    }

    private static int of(Range range, Atom atom, boolean strict) {
        return switch (atom.kind()) {
            case RADICAL, PI, GAMMA, LENGTH, EXP, MATERN -> 1;
            case BASE, ASIN, ATAN -> on(range, atom.argument(), strict);
            case LOG -> on(range, atom.argument().minus(Term.ONE), strict);
            case VARIABLE, BESSEL, COS, SIN -> throw new Undecided(VARIES);
        };
    }

    private static int ofSum(Range range, Term sum, boolean strict) {
        if (sum.isConstant()) {
            return nonZeroIf(strict, of(sum));
        }
        return Undecided.attempt(() -> termByTerm(range, sum, strict))
                .or(() -> bySturm(range, sum, strict))
                .or(() -> asCosines(range, sum, strict))
                .orElseGet(() -> Subdivision.sign(range, sum));
    }

    private static int termByTerm(Range range, Term sum, boolean strict) {
        Set<Integer> signs = new HashSet<>();
        sum.byVariablePart().forEach((monomial, constant) -> {
            signs.add(of(constant) * of(range, monomial, strict));
            Undecided.unless(signs.size() == 1, VARIES);
        });
        return nonZeroIf(strict, signs.iterator().next());
    }

    private static Optional<Integer> bySturm(Range range, Term sum, boolean strict) {
        BigFraction step = RationalPolynomial.step(sum, range.variable());
        Term low = range.low().pow(step);
        Term high = range.high() == null ? null : range.high().pow(step);
        return RationalPolynomial.of(sum, range.variable(), step)
                .filter(polynomial -> low.isRational() && (high == null || high.isRational()))
                .map(polynomial -> bySturm(polynomial, low.rational(), high == null ? null : high.rational(), strict));
    }

    private static int bySturm(
            RationalPolynomial polynomial, BigFraction low, @Nullable BigFraction high, boolean strict) {
        Undecided.unless(polynomial.roots(low, high, !strict) == 0, VARIES);
        return polynomial.signBeside(low, 1);
    }

    /** A sum of cosines of whole multiples of one angle is a polynomial in that angle's cosine (Chebyshev). */
    private static Optional<Integer> asCosines(Range range, Term sum, boolean strict) {
        return Undecided.attempt(() -> {
            SortedMap<Monomial, Term> waves = sum.collect(atom -> atom.kind() == Atom.Kind.COS);
            Term first = waves.lastKey()
                    .sinusoid()
                    .orElseThrow(() -> new Undecided(VARIES))
                    .argument();
            Map<BigFraction, Term> byMultiple = new TreeMap<>();
            Term factor = waves.values().iterator().next();
            waves.forEach((wave, weight) -> byMultiple.merge(
                    wave.sinusoid()
                            .map(atom -> ratio(atom.argument(), first).abs())
                            .orElse(BigFraction.ZERO),
                    Term.of(ratio(weight, factor)),
                    Term::plus));
            BigFraction step = byMultiple.keySet().stream()
                    .filter(m -> m.signum() > 0)
                    .reduce(BigFraction::gcd)
                    .orElseThrow();
            Term y = Term.variable("y");
            Term inCosine = Term.sum(byMultiple.entrySet().stream()
                    .map(wave -> chebyshev(wave.getKey().divide(step), y).times(wave.getValue())));
            RationalPolynomial polynomial =
                    RationalPolynomial.of(inCosine, y, BigFraction.ONE).orElseThrow(() -> new Undecided(VARIES));
            Undecided.unless(
                    polynomial.degree() >= 0
                            && (!strict
                                    || polynomial
                                                    .at(BigFraction.ONE)
                                                    .multiply(polynomial.at(BigFraction.MINUS_ONE))
                                                    .signum()
                                            != 0),
                    VARIES);
            return bySturm(polynomial, BigFraction.MINUS_ONE, BigFraction.ONE, strict) * on(range, factor, strict);
        });
    }

    private static BigFraction ratio(Term term, Term other) {
        return term.ratioTo(other).orElseThrow(() -> new Undecided(VARIES)).rational();
    }

    private static Term chebyshev(BigFraction degree, Term y) {
        Term previous = y;
        Term current = Term.ONE;
        for (BigFraction k = BigFraction.ZERO; k.compareTo(degree) < 0; k = k.add(1)) {
            Term next = current.times(y).times(BigFraction.TWO).minus(previous);
            previous = current;
            current = next;
        }
        return current;
    }
}
