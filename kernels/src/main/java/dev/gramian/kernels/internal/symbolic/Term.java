package dev.gramian.kernels.internal.symbolic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hipparchus.fraction.BigFraction;

/**
 * A formula in a normal form: a sum of rational multiples of {@link Monomial}s. Products are multiplied out, and products
 * of sines and cosines become sums. The normal form has the formula's value wherever both have one.
 *
 * <p>It prints as text that {@link FormulaReader} reads back.
 */
public record Term(SortedMap<Monomial, BigFraction> terms) {
    public static final Term ZERO = of(0);
    public static final Term ONE = of(1);
    public static final Term PI = of(new Atom(Atom.Kind.PI, "pi"));

    /** A sum under a larger whole exponent isn't multiplied out. */
    private static final BigFraction MOST_EXPANDED = new BigFraction(64);

    public static Term of(long value) {
        return of(new BigFraction(value));
    }

    public static Term of(BigFraction value) {
        return single(Monomial.ONE, value);
    }

    /** Returns a variable that is never negative. */
    public static Term length(String name) {
        return of(new Atom(Atom.Kind.LENGTH, name));
    }

    /** Returns a variable of either sign. */
    public static Term variable(String name) {
        return of(new Atom(Atom.Kind.VARIABLE, name));
    }

    static Term of(Atom atom) {
        return single(new Monomial(new TreeMap<>(Map.of(atom, BigFraction.ONE))), BigFraction.ONE);
    }

    private static Term single(Monomial monomial, BigFraction coefficient) {
        return new Term(new TreeMap<>(coefficient.signum() == 0 ? Map.of() : Map.of(monomial, coefficient)));
    }

    /** Returns a power of an atom, which must be 1 for a sine or a cosine. */
    public static Term power(Atom atom, BigFraction exponent) {
        return product(BigFraction.ONE, Map.of(atom, exponent));
    }

    /** Returns the normal form of a multiple of some powers, of which at most one is of a sine or a cosine. */
    static Term product(BigFraction factor, Map<Atom, BigFraction> powers) {
        BigFraction coefficient = factor;
        SortedMap<Atom, BigFraction> kept = new TreeMap<>();
        List<Term> expanded = new ArrayList<>();
        for (Map.Entry<Atom, BigFraction> power : powers.entrySet()) {
            Atom atom = power.getKey();
            BigFraction exponent = power.getValue();
            Budget.spendOn(exponent);
            if (atom.kind() == Atom.Kind.RADICAL) {
                BigInteger whole = floor(exponent);
                coefficient = coefficient.multiply(raise(atom.argument().rational(), whole));
                exponent = exponent.subtract(whole);
            }
            if (atom.kind() == Atom.Kind.BASE && isExpandable(exponent)) {
                expanded.add(atom.argument().pow(exponent));
            } else if (exponent.signum() != 0) {
                kept.put(atom, exponent);
            }
        }
        Budget.spendOn(coefficient);
        return expanded.stream().reduce(single(new Monomial(kept), coefficient), Term::times);
    }

    static boolean isExpandable(BigFraction exponent) {
        return exponent.isInteger() && exponent.signum() >= 0 && exponent.compareTo(MOST_EXPANDED) <= 0;
    }

    public static BigInteger floor(BigFraction value) {
        return value.getNumerator()
                .subtract(value.getNumerator().mod(value.getDenominator()))
                .divide(value.getDenominator());
    }

    static BigFraction raise(BigFraction base, BigInteger exponent) {
        if (base.abs().equals(BigFraction.ONE)) {
            return exponent.testBit(0) ? base : BigFraction.ONE;
        }
        Budget.spendOnBits(Budget.bits(base) * Math.abs(exponent.doubleValue()));
        return base.pow(exponent.intValueExact());
    }

    public static Term sum(Stream<Term> parts) {
        SortedMap<Monomial, BigFraction> sum = new TreeMap<>();
        parts.forEachOrdered(part -> part.addTo(sum));
        return new Term(sum);
    }

    private void addTo(SortedMap<Monomial, BigFraction> sum) {
        terms.forEach((monomial, coefficient) -> {
            BigFraction total = sum.merge(monomial, coefficient, BigFraction::add);
            Budget.spendOn(total);
            if (total.signum() == 0) {
                sum.remove(monomial);
            }
        });
    }

    public Term plus(Term other) {
        return sum(Stream.of(this, other));
    }

    public Term minus(Term other) {
        return plus(other.negate());
    }

    public Term negate() {
        return times(BigFraction.MINUS_ONE);
    }

    public Term times(BigFraction factor) {
        return sum(terms.entrySet().stream()
                .map(term -> single(term.getKey(), term.getValue().multiply(factor))));
    }

    public Term times(Term other) {
        SortedMap<Monomial, BigFraction> sum = new TreeMap<>();
        terms.forEach((a, x) ->
                other.terms.forEach((b, y) -> multiply(a, b, x.multiply(y)).addTo(sum)));
        return new Term(sum);
    }

    private static Term multiply(Monomial a, Monomial b, BigFraction coefficient) {
        Budget.spend(2);
        Map<Atom, BigFraction> powers = new HashMap<>(a.powers());
        b.powers().forEach((atom, exponent) -> powers.merge(atom, exponent, BigFraction::add));
        if (a.sinusoid().isEmpty() || b.sinusoid().isEmpty()) {
            return product(coefficient, powers);
        }
        powers.keySet().removeIf(Atom::isSinusoid);
        return product(coefficient, powers)
                .times(Functions.product(
                        a.sinusoid().orElseThrow(), b.sinusoid().orElseThrow()));
    }

    public Term over(Term divisor) {
        return times(divisor.pow(-1));
    }

    public Term sqrt() {
        return pow(BigFraction.ONE_HALF);
    }

    public Term pow(int exponent) {
        return pow(new BigFraction(exponent));
    }

    public Term pow(BigFraction exponent) {
        if (!isExpandable(exponent)) {
            return Factored.of(this).pow(exponent);
        }
        Term result = ONE;
        for (int i = 0; i < exponent.intValue(); i++) {
            result = result.times(this);
        }
        return result;
    }

    /** Says whether it is 0 by algebra alone. If not, it may still be 0 by an identity that isn't known here. */
    public boolean isZero() {
        return terms.size() <= 1
                ? terms.isEmpty()
                : Factored.of(this).rest().terms.isEmpty();
    }

    /** Returns the constant that this is of another term, if algebra shows that there is one. */
    public Optional<Term> ratioTo(Term other) {
        // With a new variable as the second's weight, both get the same denominators.
        Term weight = variable("?");
        Term top = ZERO;
        Term bottom = ZERO;
        SortedMap<Monomial, Term> groups =
                Factored.of(plus(other.times(weight))).rest().byVariablePart();
        for (Map.Entry<Monomial, Term> group : groups.entrySet()) {
            if (group.getKey().powers().containsKey(weight.atom())) {
                top = groups.getOrDefault(group.getKey().part(atom -> !atom.equals(weight.atom())), ZERO);
                bottom = group.getValue();
                break;
            }
        }
        return bottom.isZero()
                ? Optional.empty()
                : Optional.of(top.over(bottom))
                        .filter(c -> minus(other.times(c)).isZero());
    }

    /** Collects the terms that differ only by a constant, and returns the constant of each. */
    public SortedMap<Monomial, Term> byVariablePart() {
        return collect(atom -> !atom.variables().isEmpty());
    }

    /** Returns the coefficient of each product of some atoms. */
    public SortedMap<Monomial, Term> collect(Predicate<Atom> wanted) {
        SortedMap<Monomial, Term> groups = new TreeMap<>();
        terms.forEach((monomial, coefficient) ->
                groups.merge(monomial.part(wanted), single(monomial.part(wanted.negate()), coefficient), Term::plus));
        return groups;
    }

    public Set<String> variables() {
        Set<String> names = new TreeSet<>();
        atoms().forEach(atom -> names.addAll(atom.variables()));
        return names;
    }

    /** Returns the atoms of its monomials, but not those within them. */
    public Stream<Atom> atoms() {
        return terms.keySet().stream()
                .flatMap(monomial -> monomial.powers().keySet().stream())
                .distinct();
    }

    public boolean isConstant() {
        return variables().isEmpty();
    }

    public boolean isRational() {
        return terms.keySet().stream().allMatch(Monomial::isOne);
    }

    public BigFraction rational() {
        Undecided.unless(isRational(), "a number that must be a fraction isn't");
        return terms.getOrDefault(Monomial.ONE, BigFraction.ZERO);
    }

    /** Returns the atom of a variable. */
    public Atom atom() {
        return terms.firstKey().powers().firstKey();
    }

    /** Says whether its form alone shows that it is never negative. */
    public boolean isPlainlyNonNegative() {
        return terms.entrySet().stream()
                .allMatch(term -> term.getValue().signum() > 0
                        && term.getKey().powers().entrySet().stream()
                                .allMatch(power -> power.getKey().isNonNegativeUnder(power.getValue())));
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        terms.forEach((monomial, coefficient) -> {
            text.append(coefficient.signum() < 0 ? (text.isEmpty() ? "-" : " - ") : (text.isEmpty() ? "" : " + "));
            BigFraction size = coefficient.abs();
            boolean decimal =
                    BigInteger.valueOf(1_000_000).mod(size.getDenominator()).signum() == 0;
            String number = decimal
                    ? size.bigDecimalValue().toPlainString()
                    : size.getNumerator().toString();
            List<String> factors = monomial.factors();
            if (factors.isEmpty() || !number.equals("1")) {
                factors.add(0, number);
            }
            text.append(String.join("*", factors)).append(decimal ? "" : "/" + size.getDenominator());
        });
        return text.isEmpty() ? "0" : text.toString();
    }
}
