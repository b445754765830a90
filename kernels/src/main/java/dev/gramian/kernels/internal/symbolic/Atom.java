package dev.gramian.kernels.internal.symbolic;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.hipparchus.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** What a {@link Monomial} is a product of powers of. Two atoms are the same if their texts are. */
public final class Atom implements Comparable<Atom> {
    /** The kinds, in the order in which they are printed. */
    public enum Kind {
        /** A whole number above 1, whose exponent is between 0 and 1. */
        RADICAL,
        PI,
        /** The gamma function of a fraction between 0 and 1. */
        GAMMA,
        /** A variable that isn't negative, such as a distance. */
        LENGTH,
        /** A variable of either sign. */
        VARIABLE,
        /** The argument itself, under an exponent that can't be multiplied out. */
        BASE,
        /** The exponential of a monomial. */
        EXP,
        LOG,
        ASIN,
        ATAN,
        /** {@code 2^(1−ν)/Γ(ν)·x^ν·K_ν(x)}, which is 1 at 0. */
        MATERN,
        /** {@code Γ(ν+1)·(2/x)^ν·J_ν(x)}, which is 1 at 0. */
        BESSEL,
        COS,
        SIN
    }

    private final Kind kind;
    private final @Nullable Term argument;
    private final BigFraction order;
    private final String text;
    private final Set<String> variables;

    Atom(Kind kind, String name) {
        this.kind = kind;
        argument = null;
        order = BigFraction.ZERO;
        text = name;
        variables = kind == Kind.PI ? Set.of() : Set.of(name);
    }

    Atom(Kind kind, Term argument) {
        this(kind, BigFraction.ZERO, argument);
    }

    Atom(Kind kind, BigFraction order, Term argument) {
        this.kind = kind;
        this.argument = argument;
        this.order = order;
        text = switch (kind) {
            case RADICAL -> argument.toString();
            case BASE -> "(" + argument + ")";
            case MATERN, BESSEL -> kind.name().toLowerCase(Locale.ROOT) + "(" + Term.of(order) + ", " + argument + ")";
            default -> kind.name().toLowerCase(Locale.ROOT) + "(" + argument + ")";
        };
        Budget.spend(text.length());
        variables = argument.variables();
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the argument, which every atom has but π and the variables. */
    public Term argument() {
        return Objects.requireNonNull(argument);
    }

    /** Returns the ν of a Matérn or a Bessel function. */
    public BigFraction order() {
        return order;
    }

    public Set<String> variables() {
        return variables;
    }

    public boolean isVariable() {
        return kind == Kind.LENGTH || kind == Kind.VARIABLE;
    }

    public boolean isSinusoid() {
        return kind == Kind.COS || kind == Kind.SIN;
    }

    /** Says whether its form shows that it isn't negative wherever it has some power. */
    boolean isNonNegativeUnder(BigFraction exponent) {
        return switch (kind) {
            case RADICAL, PI, GAMMA, LENGTH, EXP, MATERN -> true;
            case BASE -> !exponent.isInteger() || argument().isPlainlyNonNegative();
            case LOG -> argument().minus(Term.ONE).isPlainlyNonNegative();
            case ASIN, ATAN -> argument().isPlainlyNonNegative();
            case VARIABLE, BESSEL, COS, SIN -> false;
        };
    }

    /** Returns the same function of another argument. */
    public Term applyTo(Term other) {
        return switch (kind) {
            case RADICAL, BASE -> other;
            case GAMMA -> Functions.gamma(other.rational());
            case EXP -> Functions.exp(other);
            case LOG -> Functions.log(other);
            case ASIN -> Functions.asin(other);
            case ATAN -> Functions.atan(other);
            case MATERN -> Functions.matern(order, other);
            case BESSEL -> Functions.bessel(order, other);
            case COS -> Functions.cos(other);
            case SIN -> Functions.sin(other);
            case PI, LENGTH, VARIABLE -> throw new IllegalStateException(text + " has no argument.");
        };
    }

    @Override
    public int compareTo(Atom other) {
        return kind == other.kind ? text.compareTo(other.text) : kind.compareTo(other.kind);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Atom atom && compareTo(atom) == 0;
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
