package dev.gramian.kernels.internal.proof;

import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Series;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;

/** The rules for radial formulas that hold in some dimensions only. */
final class ShapeRules {
    private static final int MOST_POLYA = 64;

    private ShapeRules() {}

    /** Returns the distance from which on the formula is 0. */
    private static Term end(Inference step) {
        Undecided.unless(step.formula().isCompact(), "the formula has no compact support");
        return step.formula().knots().get(step.formula().knots().size() - 1);
    }

    static Finding askey(Inference step) {
        BigFraction nu = step.positive("nu").rational();
        step.requireForm(
                Piecewise.upTo(end(step), Term.ONE.minus(R.over(end(step))).pow(nu)));
        return Finding.exactly(nu.multiply(2).subtract(1));
    }

    static Finding hat(Inference step) {
        int n = step.whole("n", 1);
        Term slope = Term.ONE
                .minus(R.over(end(step)).pow(2))
                .pow(new BigFraction(n - 1, 2))
                .negate();
        Inference.requireMultiple(step.smooth().derivative(), Piecewise.upTo(end(step), slope));
        return Finding.exactly(new BigFraction(n));
    }

    static Finding walk(Inference step) {
        Undecided.unless(step.smooth().isCompact(), "the formula has no compact support");
        Inference.requireMultiple(step.formula().descent(), step.premise(0).radial());
        Finding higher = step.premise(0).about(Property.POSITIVE);
        int fails = higher.failsFrom();
        return new Finding(
                Property.POSITIVE,
                Math.max(0, higher.holdsUpTo() - 2),
                fails == Finding.NONE || fails == Finding.ALL ? fails : Math.max(1, fails - 2));
    }

    static Finding turningBands(Inference step) {
        int dimension = step.whole("dimension", 1);
        Piecewise higher = step.premise(0).radial();
        higher.requireContinuous(true);
        Undecided.unless(
                step.premise(0).holdsUpTo(Property.POSITIVE) >= dimension + 2,
                "the earlier step's dimension is too low");
        step.requireForm(higher.plus(higher.derivative().times(R.over(Term.of(dimension)))));
        return Finding.holds(Property.POSITIVE, dimension);
    }

    static Finding polya(Inference step) {
        int order = step.whole("k", 0);
        Undecided.unless(order <= MOST_POLYA, "k is too large");
        Piecewise derivative = step.smooth();
        Undecided.unless(Signs.of(derivative.atInfinity()) >= 0, "the formula ends below 0");
        for (int k = 0; k < order; k++) {
            derivative = derivative.derivative().map(Term::negate);
            derivative.requireContinuous(true);
        }
        Piecewise slope = derivative.derivative();
        for (int k = 0; k < slope.pieces().size(); k++) {
            Undecided.unless(
                    Signs.on(slope.range(k), Calculus.derivative(slope.pieces().get(k), R), false) >= 0
                            && (k == slope.knots().size() || Signs.of(slope.jump(k)) >= 0),
                    "the derivative isn't convex");
        }
        return Finding.holds(Property.POSITIVE, 2 * order + 1);
    }

    static Finding sphere(Inference step) {
        BigFraction nu = step.constant("nu").rational();
        Undecided.unless(nu.multiply(2).add(1).signum() >= 0, "nu is below -1/2");
        step.requireForm(Functions.bessel(nu, R.times(step.positive("b"))));
        return Finding.exactly(nu.multiply(2).add(2));
    }

    static Finding dampedCosine(Inference step) {
        Term a = step.positive("a");
        Term b = step.positive("b");
        step.requireForm(Functions.exp(a.times(R).negate()).times(Functions.cos(b.times(R))));
        IntPredicate holds = dimension -> {
            Term angle = Term.PI.over(Term.of(2L * dimension));
            return Signs.of(a.times(Functions.sin(angle)).minus(b.times(Functions.cos(angle)))) >= 0;
        };
        int greatest = step.whole("dimension", 1);
        Undecided.unless(holds.test(greatest) && !holds.test(greatest + 1), "that isn't the greatest dimension");
        return Finding.exactly(new BigFraction(greatest));
    }

    static Finding origin(Inference step) {
        Piecewise formula = step.formula();
        Term peak = formula.at(Term.ZERO);
        Series fall = Series.of(formula.pieces().get(0).minus(peak), R, 2);
        Undecided.unless(
                fall.coefficients().keySet().stream().allMatch(degree -> degree.compareTo(BigFraction.TWO) > 0),
                "the formula isn't flat at 0");
        Undecided.unless(
                IntStream.range(0, formula.pieces().size())
                        .anyMatch(k ->
                                Signs.of(formula.at(formula.range(k).inside()).minus(peak)) != 0),
                "the formula may be constant");
        return Finding.fails(Property.CONDITIONAL, 1);
    }

    static Finding limit(Inference step) {
        Term limit = step.formula().atInfinity();
        Undecided.unless(
                Signs.of(limit) < 0 || Signs.of(limit.minus(step.formula().at(Term.ZERO))) > 0,
                "its limit is in that range");
        return Finding.fails(Property.POSITIVE, 1);
    }

    static Finding support(Inference step) {
        Undecided.unless(
                step.formula().isCompact() && Signs.of(step.formula().at(Term.ZERO)) != 0,
                "the formula has no compact support");
        return Finding.fails(Property.CONDITIONAL, Finding.ALL);
    }

    /** Weights that don't sum to 0 can be balanced by many small ones that lie far apart. */
    static Finding decay(Inference step) {
        step.requireForm(step.premise(0).radial());
        Undecided.unless(step.formula().atInfinity().isZero(), "the formula doesn't fall to 0");
        Finding positive = step.premise(0).about(Property.POSITIVE);
        return new Finding(Property.CONDITIONAL, positive.holdsUpTo(), positive.failsFrom());
    }
}
