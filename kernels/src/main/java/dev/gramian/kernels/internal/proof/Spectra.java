package dev.gramian.kernels.internal.proof;

import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Monomial;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Range;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;

/**
 * Spectral densities of integrable radial formulas, and the two rules that Bochner's theorem gives. A density is right up
 * to a positive factor that doesn't depend on the formula.
 *
 * <p>For every dimension at once, it is the density of the formula as a mixture of the Gaussians {@code exp(−r²/4w)}.
 */
public final class Spectra {
    /** The frequency. */
    public static final Term W = Term.length("w");

    private static final Term RATE = Term.length("a");
    private static final String UNKNOWN = "its spectral density has no closed form that is known here";

    /** A power series is summed until what is left is this many bits below the largest value that the density could have. */
    private static final int SERIES_BITS = 100;

    private Spectra() {}

    static Finding nonNegative(Inference step) {
        Term density = density(step.formula(), step.dimension());
        Undecided.unless(Signs.on(Range.positive(W), density, false) >= 0, "the density is negative");
        return Finding.holds(Property.POSITIVE, step.dimension());
    }

    static Finding negative(Inference step) {
        Piecewise formula = step.formula();
        int dimension = step.dimension();
        Term w = step.constant("w");
        Undecided.unless(Signs.of(w) > 0 || (w.isZero() && dimension != Finding.ALL), "w isn't positive");
        Term value = Undecided.attempt(() -> Calculus.substitute(density(formula, dimension), W, w))
                .orElseGet(() -> byMoments(formula, dimension, w));
        Undecided.unless(Signs.of(value) < 0, "the density isn't negative there");
        return Finding.fails(Property.POSITIVE, dimension);
    }

    public static Term density(Piecewise formula, int dimension) {
        return Undecided.attempt(() -> Term.sum(formula.only().byVariablePart().entrySet().stream()
                        .map(group -> density(group.getKey(), dimension).times(group.getValue()))))
                .orElseGet(() -> fromTheLine(formula, dimension));
    }

    /** The density on the line is an integral, and each two more dimensions take {@code −F′(w)/w}. */
    private static Term fromTheLine(Piecewise formula, int dimension) {
        Undecided.unless(dimension % 2 == 1 && dimension != Finding.ALL, UNKNOWN);
        Term density = formula.times(Functions.cos(W.times(R))).integral();
        for (int d = 1; d < dimension; d += 2) {
            Budget.spend(10);
            density = Calculus.descent(density, W);
        }
        return density;
    }

    /** A power of r comes from derivatives by the rate a of {@code exp(−ar²)} or {@code exp(−ar)}. */
    private static Term density(Monomial monomial, int dimension) {
        Monomial others = monomial.part(atom -> !atom.isVariable() && atom.kind() != Atom.Kind.EXP);
        if (!others.isOne()) {
            Atom atom = others.term().atom();
            Undecided.unless(
                    atom.kind() == Atom.Kind.MATERN && monomial.term().equals(Term.power(atom, BigFraction.ONE)),
                    UNKNOWN);
            return atRate(matern(atom.order(), dimension), atom.argument().over(R), BigFraction.ZERO);
        }
        Term rate = monomial.exponent().negate().over(R);
        if (rate.isConstant()) {
            return atRate(matern(BigFraction.ONE_HALF, dimension), rate, monomial.degree(R));
        }
        Undecided.unless(dimension != Finding.ALL, UNKNOWN);
        Term gaussian = RATE.pow(new BigFraction(-dimension, 2))
                .times(Functions.exp(W.pow(2).over(RATE.times(Term.of(-4)))));
        return atRate(gaussian, rate.over(R), monomial.degree(R).divide(2));
    }

    private static Term matern(BigFraction nu, int dimension) {
        Term weight = RATE.pow(nu.multiply(2)).over(Functions.gamma(nu));
        if (dimension == Finding.ALL) {
            return weight.times(W.pow(nu.subtract(1)))
                    .times(Functions.exp(RATE.pow(2).times(W).negate()));
        }
        BigFraction power = nu.add(new BigFraction(dimension, 2));
        return weight.times(Term.of(2).pow(dimension))
                .times(Functions.gamma(power))
                .times(RATE.pow(2).plus(W.pow(2)).pow(power.negate()));
    }

    private static Term atRate(Term density, Term rate, BigFraction derivatives) {
        Undecided.unless(derivatives.isInteger() && derivatives.signum() >= 0 && Signs.of(rate) > 0, UNKNOWN);
        Term result = density;
        for (BigFraction k = derivatives; k.signum() > 0; k = k.subtract(1)) {
            result = Calculus.derivative(result, RATE).negate();
        }
        return Calculus.substitute(result, RATE, rate);
    }

    /**
     * Returns an upper bound on {@code Σ (−w²/4)ᵏ/(k!·(d/2)ₖ)·∫f(r)·r^(2k+d−1) dr}, which is the density. Unless w is 0, the
     * formula must have compact support, so that its greatest value bounds the terms.
     */
    private static Term byMoments(Piecewise formula, int dimension, Term w) {
        Undecided.unless(dimension != Finding.ALL && (w.isZero() || formula.isCompact()), UNKNOWN);
        Piecewise weighted = formula.times(R.pow(dimension - 1));
        if (w.isZero()) {
            return weighted.integral();
        }
        Term end = formula.knots().get(formula.knots().size() - 1);
        // By Cauchy and Schwarz, no moment of f·r^(d−1) over end^2k exceeds this.
        Term bound = Term.sum(IntStream.range(0, formula.knots().size())
                        .mapToObj(k -> formula.range(k)
                                .integral(weighted.pieces().get(k).pow(2))))
                .times(end)
                .sqrt();
        List<Term> terms = new ArrayList<>();
        Term factor = Term.ONE;
        Term tiny = Term.of(2).pow(-SERIES_BITS);
        for (int k = 0; ; k++) {
            Term ratio = w.pow(2).over(Term.of(-2L * (k + 1) * (2L * k + dimension)));
            Term size = Functions.abs(factor).times(end.pow(2 * k));
            if (Signs.of(ratio.times(end.pow(2)).plus(Term.of(BigFraction.ONE_HALF))) > 0
                    && Signs.of(tiny.minus(size)) > 0) {
                // Each of the other terms is at most half of the one before.
                return Term.sum(terms.stream()).plus(bound.times(tiny).times(BigFraction.TWO));
            }
            terms.add(weighted.times(R.pow(2 * k)).integral().times(factor));
            factor = factor.times(ratio);
        }
    }
}
