package dev.gramian.kernels.internal.symbolic;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hipparchus.fraction.BigFraction;

/**
 * A term over a common denominator: {@code scale·common·rest}. The rest has no denominator and no factor common to its
 * monomials, its exponentials fall, and its first coefficient is 1 or −1, unless it is 0.
 *
 * @param scale a positive fraction
 * @param common powers of atoms, but of no sine or cosine
 */
public record Factored(BigFraction scale, SortedMap<Atom, BigFraction> common, Term rest) {
    /** Larger factors of a whole number aren't looked for. */
    private static final int MOST_DIVISOR = 1000;

    public static Factored of(Term term) {
        SortedMap<Atom, BigFraction> common = new TreeMap<>();
        Term rest = term;
        // Multiplying a base out can bring a new common factor to light.
        for (Term before = null; !rest.equals(before); ) {
            before = rest;
            Map<Atom, BigFraction> shared = shared(rest);
            shared.forEach((atom, exponent) -> common.merge(atom, exponent, BigFraction::add));
            rest = Term.sum(
                    rest.terms().entrySet().stream().map(each -> divide(each.getKey(), each.getValue(), shared)));
        }
        common.values().removeIf(exponent -> exponent.signum() == 0);
        BigFraction scale = rest.terms().values().stream()
                .findFirst()
                .orElse(BigFraction.ONE)
                .abs();
        return new Factored(scale, common, rest.times(scale.reciprocal()));
    }

    private static Map<Atom, BigFraction> shared(Term term) {
        Map<Atom, BigFraction> shared = new HashMap<>();
        term.atoms().filter(atom -> !atom.isSinusoid()).forEach(atom -> {
            Budget.spend(1 + term.terms().size() / 8.0);
            shared.put(
                    atom,
                    term.terms().keySet().stream()
                            .map(monomial -> monomial.powers().getOrDefault(atom, BigFraction.ZERO))
                            .min(atom.kind() == Atom.Kind.EXP ? Comparator.reverseOrder() : Comparator.naturalOrder())
                            .orElseThrow());
        });
        shared.values().removeIf(exponent -> exponent.signum() == 0);
        return shared;
    }

    /** Divides a monomial, and multiplies out the whole part of each base's exponent. */
    private static Term divide(Monomial monomial, BigFraction coefficient, Map<Atom, BigFraction> divisor) {
        Map<Atom, BigFraction> powers = new HashMap<>(monomial.powers());
        divisor.forEach((atom, exponent) -> powers.merge(atom, exponent.negate(), BigFraction::add));
        Term expanded = Term.ONE;
        for (Map.Entry<Atom, BigFraction> power : powers.entrySet()) {
            if (power.getKey().kind() == Atom.Kind.BASE) {
                BigFraction whole = new BigFraction(Term.floor(power.getValue()));
                if (Term.isExpandable(whole)) {
                    expanded = expanded.times(power.getKey().argument().pow(whole));
                    power.setValue(power.getValue().subtract(whole));
                }
            }
        }
        return Term.product(coefficient, powers).times(expanded);
    }

    /** Returns the term itself, with any terms that cancel gone. */
    public Term term() {
        return Term.product(scale, common).times(rest);
    }

    /** Returns the common powers that are never negative, with the scale as powers of its factors. */
    Map<Atom, BigFraction> positivePart() {
        Map<Atom, BigFraction> powers = new HashMap<>(common);
        powers.entrySet().removeIf(power -> !power.getKey().isNonNegativeUnder(power.getValue()));
        addFactors(scale.getNumerator(), BigFraction.ONE, powers);
        addFactors(scale.getDenominator(), BigFraction.MINUS_ONE, powers);
        return powers;
    }

    /** Returns what {@link #positivePart} leaves. */
    Term signedPart() {
        Map<Atom, BigFraction> powers = new HashMap<>(common);
        powers.entrySet().removeIf(power -> power.getKey().isNonNegativeUnder(power.getValue()));
        return Term.product(BigFraction.ONE, powers).times(rest);
    }

    private static void addFactors(BigInteger number, BigFraction exponent, Map<Atom, BigFraction> powers) {
        BigInteger left = number;
        Budget.spendOnBits(number.bitLength());
        for (int divisor = 2; divisor <= MOST_DIVISOR && left.bitLength() > 1; divisor += divisor == 2 ? 1 : 2) {
            Budget.spend(divisor % 8 == 1 ? 1 : 0);
            while (left.mod(BigInteger.valueOf(divisor)).signum() == 0) {
                Budget.spend(2 + left.bitLength() / 1000.0);
                powers.merge(new Atom(Atom.Kind.RADICAL, Term.of(divisor)), exponent, BigFraction::add);
                left = left.divide(BigInteger.valueOf(divisor));
            }
        }
        if (left.bitLength() > 1) {
            BigInteger root = left.sqrt();
            boolean square = root.pow(2).equals(left);
            Atom atom = new Atom(Atom.Kind.RADICAL, Term.of(new BigFraction(square ? root : left)));
            powers.merge(atom, exponent.multiply(square ? 2 : 1), BigFraction::add);
        }
    }

    /** A fractional power is distributed only over factors that are never negative. */
    Term pow(BigFraction exponent) {
        if (rest.terms().isEmpty()) {
            Undecided.unless(exponent.signum() > 0, "it divides by 0");
            return Term.ZERO;
        }
        boolean whole = exponent.isInteger();
        Map<Atom, BigFraction> powers = whole ? new HashMap<>(common) : positivePart();
        powers.replaceAll((atom, power) -> power.multiply(exponent));
        Term base = whole ? rest : signedPart();
        if (base.isConstant()) {
            int sign = Signs.of(base);
            Undecided.unless(sign > 0 || whole, "a negative number has no fractional power");
        }
        if (!base.isRational()) {
            powers.merge(new Atom(Atom.Kind.BASE, base), exponent, BigFraction::add);
        }
        BigFraction factor = base.isRational() ? scale.multiply(base.rational()) : scale;
        return Term.product(whole ? Term.raise(factor, exponent.getNumerator()) : BigFraction.ONE, powers);
    }
}
