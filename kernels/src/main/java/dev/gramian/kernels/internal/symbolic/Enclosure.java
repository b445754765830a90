package dev.gramian.kernels.internal.symbolic;

import dev.gramian.core.internal.runtime.Values;
import java.util.HashMap;
import java.util.Map;
import org.hipparchus.fraction.BigFraction;

/** Evaluates terms in interval arithmetic, at one value of their only variable. It remembers each power of an atom. */
public final class Enclosure {
    private final Interval at;
    private final Map<Atom, Interval> atoms = new HashMap<>();
    private final Map<Map.Entry<Atom, BigFraction>, Interval> powers = new HashMap<>();

    public Enclosure(Interval at) {
        this.at = at;
    }

    /** Returns an enclosure of constants. */
    public static Enclosure withBits(int bits) {
        return new Enclosure(Interval.of(BigFraction.ZERO, bits));
    }

    /** Returns about the value of a constant. */
    public static double estimate(Term constant) {
        return withBits(128).of(constant).estimate();
    }

    public Interval of(Term term) {
        Interval sum = Interval.of(BigFraction.ZERO, at.bits());
        for (Map.Entry<Monomial, BigFraction> each : term.terms().entrySet()) {
            Interval product = Interval.of(each.getValue(), at.bits());
            for (Map.Entry<Atom, BigFraction> power : each.getKey().powers().entrySet()) {
                product = product.times(of(power.getKey(), power.getValue()));
            }
            sum = sum.plus(product);
        }
        return sum;
    }

    private Interval of(Atom atom, BigFraction exponent) {
        Interval value = powers.get(Map.entry(atom, exponent));
        if (value == null) {
            value = atom.kind() == Atom.Kind.EXP
                    ? of(atom.argument().times(exponent)).exp()
                    : of(atom).pow(exponent);
            powers.put(Map.entry(atom, exponent), value);
        }
        return value;
    }

    private Interval of(Atom atom) {
        Interval value = atoms.get(atom);
        if (value == null) {
            value = switch (atom.kind()) {
                case PI -> Interval.pi(at.bits());
                case LENGTH, VARIABLE -> at;
                case RADICAL, BASE -> of(atom.argument());
                case LOG -> of(atom.argument()).log();
                case ASIN -> of(atom.argument()).asin();
                case ATAN -> of(atom.argument()).atan();
                case COS -> of(atom.argument()).cos();
                case SIN -> of(atom.argument()).sin();
                default -> throw new Undecided("the value of " + Values.brief(atom.toString()) + " can't be enclosed");
            };
            atoms.put(atom, value);
        }
        return value;
    }
}
