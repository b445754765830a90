package dev.gramian.kernels.internal.symbolic;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.hipparchus.fraction.BigFraction;

/** The functions of terms, each with the identities that keep its result in normal form. */
public final class Functions {
    /** A Matérn or Bessel function whose order is half an odd number is elementary, and is written so up to here. */
    private static final int MOST_ELEMENTARY = 12;

    private Functions() {}

    public static Term exp(Term x) {
        Term product = Term.ONE;
        for (Map.Entry<Monomial, BigFraction> term : x.terms().entrySet()) {
            Term part = term.getKey().term();
            boolean logarithm = term.getKey().powers().size() == 1
                    && part.atom().kind() == Atom.Kind.LOG
                    && part.equals(Term.of(part.atom()));
            product = product.times(
                    logarithm
                            ? part.atom().argument().pow(term.getValue())
                            : Term.power(new Atom(Atom.Kind.EXP, part), term.getValue()));
        }
        return product;
    }

    public static Term log(Term x) {
        Factored factored = Factored.of(x);
        Term signed = factored.signedPart();
        Undecided.unless(!signed.isConstant() || Signs.of(signed) > 0, "a logarithm's argument isn't positive");
        return Term.sum(factored.positivePart().entrySet().stream()
                        .map(power -> log(power.getKey()).times(power.getValue())))
                .plus(signed.equals(Term.ONE) ? Term.ZERO : Term.of(new Atom(Atom.Kind.LOG, signed)));
    }

    private static Term log(Atom atom) {
        return atom.kind() == Atom.Kind.EXP
                ? atom.argument()
                : Term.of(new Atom(Atom.Kind.LOG, Term.power(atom, BigFraction.ONE)));
    }

    public static Term abs(Term x) {
        return x.isConstant()
                ? x.times(Term.of(Signs.of(x)))
                : x.isPlainlyNonNegative() ? x : x.pow(2).sqrt();
    }

    public static Term sin(Term x) {
        return cos(x.minus(Term.PI.times(BigFraction.ONE_HALF)));
    }

    /** Whole quarter turns are taken out of the argument, and what is left starts with a plus sign. */
    public static Term cos(Term x) {
        Monomial pi = Term.PI.terms().firstKey();
        Term rest = x.minus(Term.PI.times(x.terms().getOrDefault(pi, BigFraction.ZERO)));
        if (startsWithMinus(rest)) {
            return cos(x.negate());
        }
        BigFraction quarters = x.terms().getOrDefault(pi, BigFraction.ZERO).multiply(2);
        BigInteger whole = Term.floor(quarters);
        BigFraction part = quarters.subtract(whole);
        int quadrant = whole.mod(BigInteger.valueOf(4)).intValue();
        boolean sine = quadrant % 2 == 1;
        Term value = rest.terms().isEmpty()
                ? cosineOfQuarterTurns(sine ? BigFraction.ONE.subtract(part) : part)
                : Term.of(new Atom(sine ? Atom.Kind.SIN : Atom.Kind.COS, rest.plus(Term.PI.times(part.divide(2)))));
        return quadrant == 1 || quadrant == 2 ? value.negate() : value;
    }

    /** From 0 to 1 quarter turn. The angles of 0°, 30°, 45°, 60° and 90° have cosines of √4/2, √3/2 and so on. */
    private static Term cosineOfQuarterTurns(BigFraction part) {
        int index = List.of(
                        BigFraction.ONE,
                        BigFraction.TWO_THIRDS,
                        BigFraction.ONE_HALF,
                        BigFraction.ONE_THIRD,
                        BigFraction.ZERO)
                .indexOf(part);
        return index >= 0
                ? Term.of(new BigFraction(index, 4)).sqrt()
                : Term.of(new Atom(Atom.Kind.COS, Term.PI.times(part.divide(2))));
    }

    /** Returns the angle whose cosine a sine or a cosine is. */
    static Term angle(Atom sinusoid) {
        return sinusoid.kind() == Atom.Kind.COS
                ? sinusoid.argument()
                : sinusoid.argument().minus(Term.PI.times(BigFraction.ONE_HALF));
    }

    /** {@code cos a·cos b = (cos(a − b) + cos(a + b))/2}. */
    static Term product(Atom a, Atom b) {
        return cos(angle(a).minus(angle(b))).plus(cos(angle(a).plus(angle(b)))).times(BigFraction.ONE_HALF);
    }

    private static boolean startsWithMinus(Term x) {
        return x.terms().values().stream()
                .findFirst()
                .filter(first -> first.signum() < 0)
                .isPresent();
    }

    public static Term asin(Term x) {
        Undecided.unless(!x.isConstant() || Signs.of(Term.ONE.minus(x.pow(2))) >= 0, "an inverse sine has no value");
        return odd(Atom.Kind.ASIN, x, BigFraction.ONE_HALF);
    }

    public static Term atan(Term x) {
        return odd(Atom.Kind.ATAN, x, BigFraction.ONE_QUARTER);
    }

    /** An odd function, whose value at 1 is some share of π. */
    private static Term odd(Atom.Kind kind, Term x, BigFraction atOne) {
        if (startsWithMinus(x)) {
            return odd(kind, x.negate(), atOne).negate();
        }
        return x.isZero() ? Term.ZERO : x.minus(Term.ONE).isZero() ? Term.PI.times(atOne) : Term.of(new Atom(kind, x));
    }

    public static Term tanh(Term x) {
        Term fall = exp(x.times(Term.of(-2)));
        return Term.ONE.minus(fall).over(Term.ONE.plus(fall));
    }

    public static Term gamma(BigFraction x) {
        Undecided.unless(x.signum() > 0, "the gamma function's argument isn't positive");
        Term product = Term.ONE;
        BigFraction left = x;
        while (left.compareTo(BigFraction.ONE) > 0) {
            left = left.subtract(1);
            product = product.times(left);
        }
        return left.isInteger()
                ? product
                : product.times(
                        left.equals(BigFraction.ONE_HALF)
                                ? Term.PI.sqrt()
                                : Term.of(new Atom(Atom.Kind.GAMMA, Term.of(left))));
    }

    /** Returns the number of steps from ½ to an order, if there is an elementary form, and otherwise −1. */
    private static int stepsFromHalf(BigFraction order) {
        BigFraction steps = order.subtract(BigFraction.ONE_HALF);
        return steps.isInteger() && steps.compareTo(new BigFraction(MOST_ELEMENTARY)) <= 0 ? steps.intValue() : -1;
    }

    public static Term matern(BigFraction order, Term x) {
        Undecided.unless(order.signum() > 0 && x.isPlainlyNonNegative(), "a Matérn function may have no value");
        int p = stepsFromHalf(order);
        if (p < 0) {
            return x.isZero() ? Term.ONE : Term.of(new Atom(Atom.Kind.MATERN, order, x));
        }
        Term sum = Term.ONE;
        Term term = Term.ONE;
        for (int k = 0; k < p; k++) {
            term = term.times(x).times(new BigFraction(2 * (p - k), (2 * p - k) * (k + 1)));
            sum = sum.plus(term);
        }
        return sum.times(exp(x.negate()));
    }

    public static Term bessel(BigFraction order, Term x) {
        Undecided.unless(order.compareTo(BigFraction.MINUS_ONE) > 0, "a Bessel function's order isn't above -1");
        if (x.isZero()) {
            return Term.ONE;
        }
        if (order.equals(BigFraction.ONE_HALF.negate())) {
            return cos(x);
        }
        int steps = stepsFromHalf(order);
        if (steps < 0) {
            return Term.of(new Atom(Atom.Kind.BESSEL, order, x));
        }
        Term lower = cos(x);
        Term current = sin(x).over(x);
        for (int k = 1; k <= steps; k++) {
            Term next = current.minus(lower).times(x.pow(-2)).times(Term.of(4L * k * k - 1));
            lower = current;
            current = next;
        }
        return current;
    }
}
