package dev.gramian.kernels.internal.symbolic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.hipparchus.fraction.BigFraction;

/** A product of rational powers of atoms. At most one is a sine or a cosine, and its exponent is 1. */
public record Monomial(SortedMap<Atom, BigFraction> powers) implements Comparable<Monomial> {
    static final Monomial ONE = new Monomial(Collections.emptySortedMap());

    public Term term() {
        return Term.product(BigFraction.ONE, powers);
    }

    public boolean isOne() {
        return powers.isEmpty();
    }

    /** Returns the product of the powers of some of its atoms. */
    public Monomial part(Predicate<Atom> wanted) {
        SortedMap<Atom, BigFraction> kept = new TreeMap<>(powers);
        kept.keySet().removeIf(wanted.negate());
        return new Monomial(kept);
    }

    public Optional<Atom> sinusoid() {
        return isOne() ? Optional.empty() : Optional.of(powers.lastKey()).filter(Atom::isSinusoid);
    }

    /** Returns the exponent of a variable. */
    public BigFraction degree(Term variable) {
        return powers.getOrDefault(variable.atom(), BigFraction.ZERO);
    }

    /** Returns the logarithm of the product of its exponentials. */
    public Term exponent() {
        return Term.sum(powers.entrySet().stream()
                .filter(power -> power.getKey().kind() == Atom.Kind.EXP)
                .map(power -> power.getKey().argument().times(power.getValue())));
    }

    @Override
    public int compareTo(Monomial other) {
        Iterator<Map.Entry<Atom, BigFraction>> others = other.powers.entrySet().iterator();
        for (Map.Entry<Atom, BigFraction> own : powers.entrySet()) {
            if (!others.hasNext()) {
                return 1;
            }
            Map.Entry<Atom, BigFraction> next = others.next();
            int order = own.getKey().compareTo(next.getKey());
            if (order != 0 || !own.getValue().equals(next.getValue())) {
                return order != 0 ? order : own.getValue().compareTo(next.getValue());
            }
        }
        return others.hasNext() ? -1 : 0;
    }

    /** Returns the text of each factor, with the exponentials as one. */
    List<String> factors() {
        List<String> factors = new ArrayList<>();
        part(atom -> atom.kind() != Atom.Kind.EXP).powers.forEach((atom, power) -> {
            String exponent = Term.of(power).toString();
            factors.add(
                    power.equals(BigFraction.ONE)
                            ? atom.toString()
                            : atom + "^" + (exponent.contains("/") ? "(" + exponent + ")" : exponent));
        });
        Term exponent = exponent();
        if (!exponent.terms().isEmpty()) {
            factors.add("exp(" + exponent + ")");
        }
        return factors;
    }
}
