package dev.gramian.kernels.internal.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hipparchus.fraction.BigFraction;

/** Substitution, differentiation and integration of terms. */
public final class Calculus {
    private Calculus() {}

    private static boolean depends(Atom atom, Term variable) {
        return atom.variables().contains(variable.atom().toString());
    }

    /** Replaces a variable. A variable that is never negative must be replaced by something that is never negative. */
    public static Term substitute(Term term, Term variable, Term value) {
        Map<Atom, Term> replaced = new HashMap<>();
        return Term.sum(term.collect(atom -> depends(atom, variable)).entrySet().stream()
                .map(group -> {
                    Term product = group.getValue();
                    for (Map.Entry<Atom, BigFraction> power :
                            group.getKey().powers().entrySet()) {
                        Term image = replaced.computeIfAbsent(
                                power.getKey(),
                                atom -> atom.isVariable() ? value : substitute(atom.argument(), variable, value));
                        product = product.times(
                                power.getKey().kind() == Atom.Kind.EXP
                                        ? Functions.exp(image.times(power.getValue()))
                                        : (power.getKey().isVariable()
                                                        ? image
                                                        : power.getKey().applyTo(image))
                                                .pow(power.getValue()));
                    }
                    return product;
                }));
    }

    public static Term derivative(Term term, Term variable) {
        Map<Atom, Term> slopes = new HashMap<>();
        List<Term> parts = new ArrayList<>();
        term.terms()
                .forEach((monomial, coefficient) -> monomial.powers().forEach((atom, exponent) -> {
                    if (depends(atom, variable)) {
                        Map<Atom, BigFraction> lowered = new HashMap<>(monomial.powers());
                        lowered.put(atom, exponent.subtract(1));
                        parts.add(Term.product(coefficient.multiply(exponent), lowered)
                                .times(slopes.computeIfAbsent(atom, key -> derivative(key, variable))));
                    }
                }));
        return Term.sum(parts.stream());
    }

    private static Term derivative(Atom atom, Term variable) {
        if (atom.isVariable()) {
            return Term.ONE;
        }
        Term x = atom.argument();
        BigFraction next = atom.order().add(1);
        Term outer = switch (atom.kind()) {
            case BASE -> Term.ONE;
            case EXP -> Term.of(atom);
            case LOG -> x.pow(-1);
            case ASIN -> Term.ONE.minus(x.pow(2)).pow(BigFraction.ONE_HALF.negate());
            case ATAN -> Term.ONE.plus(x.pow(2)).pow(-1);
            case COS -> Functions.sin(x).negate();
            case SIN -> Functions.cos(x);
            case MATERN ->
                Term.of(atom)
                        .minus(Functions.matern(next, x))
                        .times(atom.order().multiply(2))
                        .over(x);
            case BESSEL ->
                Functions.bessel(next, x).times(x).times(next.multiply(-2).reciprocal());
            default -> throw new IllegalStateException(atom + " is constant.");
        };
        return outer.times(derivative(x, variable));
    }

    /** Returns {@code −f′(x)/x}, which is a multiple of minus the derivative by {@code x²}. */
    public static Term descent(Term term, Term variable) {
        return derivative(term, variable).over(variable).negate();
    }

    /** Returns the constant slope of a term that is linear in a variable. */
    public static Term slope(Term line, Term variable) {
        Term slope = derivative(line, variable);
        Undecided.unless(slope.atoms().noneMatch(atom -> depends(atom, variable)), "an argument isn't linear");
        return slope;
    }

    /**
     * Returns an antiderivative of a sum of terms like {@code xⁿ·exp(ax)·cos(bx + c)}. Where a and b are 0, n may be any
     * fraction but −1.
     */
    public static Term antiderivative(Term term, Term x) {
        return Term.sum(term.collect(atom -> depends(atom, x)).entrySet().stream()
                .map(group -> antiderivative(group.getKey(), x).times(group.getValue())));
    }

    private static Term antiderivative(Monomial monomial, Term x) {
        BigFraction n = monomial.degree(x);
        Monomial wave = monomial.part(atom -> !atom.isVariable());
        if (wave.isOne()) {
            return x.pow(n.add(1)).over(Term.of(n.add(1)));
        }
        Undecided.unless(
                n.isInteger()
                        && n.signum() >= 0
                        && wave.part(atom -> atom.kind() != Atom.Kind.EXP && !atom.isSinusoid())
                                .isOne(),
                "an integral has no closed form that is known here");
        Term a = slope(wave.exponent(), x);
        Term b = wave.sinusoid().map(atom -> slope(atom.argument(), x)).orElse(Term.ZERO);
        Term inverse = a.isZero() ? b.pow(-1) : a.pow(2).plus(b.pow(2)).pow(-1);
        Term integral = wave.term();
        List<Term> parts = new ArrayList<>();
        for (Term power = x.pow(n);
                !power.isZero();
                power = derivative(power, x).negate()) {
            // The wave's integral is (a·f + b·f delayed by a quarter turn)/(a² + b²). The rest is by parts.
            integral = (a.isZero()
                            ? delayed(integral, x)
                            : integral.times(a).plus(delayed(integral, x).times(b)))
                    .times(inverse);
            parts.add(power.times(integral));
        }
        return Term.sum(parts.stream());
    }

    /** Subtracts a quarter turn from the argument of each sinusoid of a variable. */
    private static Term delayed(Term term, Term x) {
        return Term.sum(term.collect(atom -> atom.isSinusoid() && depends(atom, x)).entrySet().stream()
                .map(group -> group.getKey()
                        .sinusoid()
                        .map(wave -> Functions.sin(Functions.angle(wave)))
                        .orElse(Term.ZERO)
                        .times(group.getValue())));
    }
}
