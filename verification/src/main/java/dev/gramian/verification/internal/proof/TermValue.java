package dev.gramian.verification.internal.proof;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Monomial;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Term;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;
import org.hipparchus.special.Gamma;

/**
 * A term's value in floating point, which guides the search and proves nothing. It is kept as a share of the sum of its
 * monomials' sizes, so that it can't overflow and cancellation shows.
 *
 * @param share from −1 to 1, or NaN
 * @param logScale the logarithm of that sum
 */
record TermValue(double share, double logScale) {
    /** A smaller share may be rounding. */
    private static final double NOISE = 1e-11;

    /** Evaluates a term where its one variable is x. */
    static TermValue of(Term term, double x) {
        Budget.spend(1 + term.terms().size() / 2.0);
        double[] logs = new double[term.terms().size()];
        double[] signs = new double[logs.length];
        int k = 0;
        for (Map.Entry<Monomial, BigFraction> each : term.terms().entrySet()) {
            logs[k] = log(each.getValue().getNumerator().abs())
                    - log(each.getValue().getDenominator());
            signs[k] = each.getValue().signum();
            for (Map.Entry<Atom, BigFraction> power : each.getKey().powers().entrySet()) {
                double exponent = power.getValue().getNumerator().doubleValue()
                        / power.getValue().getDenominator().doubleValue();
                if (power.getKey().kind() == Atom.Kind.EXP) {
                    logs[k] += exponent * of(power.getKey().argument(), x).value();
                } else {
                    double value = value(power.getKey(), x);
                    logs[k] += exponent * Math.log(Math.abs(value));
                    signs[k] *= value < 0 ? Math.pow(-1, exponent) : 1;
                }
            }
            k++;
        }
        double most = DoubleStream.of(logs).max().orElse(Double.NEGATIVE_INFINITY);
        double sum = 0;
        double size = 0;
        for (k = 0; k < logs.length; k++) {
            sum += signs[k] * Math.exp(logs[k] - most);
            size += Math.exp(logs[k] - most);
        }
        return most == Double.NEGATIVE_INFINITY
                ? new TermValue(0, most)
                : new TermValue(sum / size, most + Math.log(size));
    }

    private static double log(BigInteger number) {
        int shift = Math.max(0, number.bitLength() - 100);
        return Math.log(number.shiftRight(shift).doubleValue()) + shift * Math.log(2);
    }

    private static double value(Atom atom, double x) {
        if (atom.isVariable() || atom.kind() == Atom.Kind.PI) {
            return atom.isVariable() ? x : Math.PI;
        }
        double argument = of(atom.argument(), x).value();
        return switch (atom.kind()) {
            case RADICAL, BASE -> argument;
            case GAMMA -> Gamma.gamma(argument);
            case LOG -> Math.log(argument);
            case ASIN -> Math.asin(argument);
            case ATAN -> Math.atan(argument);
            case COS -> Math.cos(argument);
            case SIN -> Math.sin(argument);
            default -> Double.NaN;
        };
    }

    double value() {
        return share * Math.exp(logScale);
    }

    double logSize() {
        return Math.log(Math.abs(share)) + logScale;
    }

    boolean isNegative() {
        return share < -NOISE;
    }

    /** Returns points from far below a unit to far above it, with so many to each doubling. */
    static double[] spread(double unit, int octaves, int perOctave) {
        return IntStream.rangeClosed(-octaves * perOctave, octaves * perOctave)
                .mapToDouble(k -> Numbers.round(unit * Math.pow(2, (double) k / perOctave), 3))
                .toArray();
    }

    /** Returns a distance over which a formula changes: where it ends, or else where its logarithm first moves by a half. */
    static double length(Piecewise formula) {
        if (!formula.knots().isEmpty()) {
            return of(formula.knots().get(formula.knots().size() - 1), 0).value();
        }
        double peak = of(formula.at(Term.ZERO), 0).value();
        for (int octave = -100; octave <= 100 && peak != 0; octave++) {
            TermValue there = of(formula.only(), Math.scalb(1.0, octave));
            if (Math.abs(there.share) > NOISE * 100 && Math.abs(there.value() - peak) > Math.abs(peak) / 2) {
                return Math.scalb(1.0, octave);
            }
        }
        return 1;
    }

    /** Returns points at which a term seems to be negative, the most negative first. It looks into the dips between them too. */
    static List<Double> negatives(Term term, double[] points) {
        Map<Double, TermValue> values = new HashMap<>();
        DoubleStream.of(points).forEach(x -> values.put(x, of(term, x)));
        if (values.values().stream().noneMatch(TermValue::isNegative)) {
            IntToDoubleFunction share = k -> Objects.requireNonNull(values.get(points[k])).share;
            IntStream.range(1, points.length - 1)
                    .filter(k -> share.applyAsDouble(k) > NOISE
                            && share.applyAsDouble(k)
                                    < Math.min(share.applyAsDouble(k - 1), share.applyAsDouble(k + 1)))
                    .boxed()
                    .sorted(Comparator.comparingDouble(share::applyAsDouble))
                    .limit(3)
                    .map(k -> lowest(term, points[k - 1], points[k + 1]))
                    .toList()
                    .forEach(x -> values.put(x, of(term, x)));
        }
        return values.entrySet().stream()
                .filter(each -> each.getValue().isNegative())
                .sorted(Comparator.<Map.Entry<Double, TermValue>>comparingDouble(
                                each -> -each.getValue().logSize())
                        .thenComparing(Map.Entry::getKey))
                .limit(2)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Ternary search. */
    private static double lowest(Term term, double from, double to) {
        double low = from;
        double high = to;
        for (int step = 0; step < 36; step++) {
            double third = (high - low) / 3;
            if (of(term, low + third).share < of(term, high - third).share) {
                high -= third;
            } else {
                low += third;
            }
        }
        return Numbers.round(low, 9);
    }
}
