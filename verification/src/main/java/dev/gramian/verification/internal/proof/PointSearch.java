package dev.gramian.verification.internal.proof;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.KernelFormula;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.PointRules;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.proof.SeriesRules;
import dev.gramian.kernels.internal.symbolic.Enclosure;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Interval;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;

/** Looks for the parameters of the rules that refute a kernel by its values or its coefficients. */
final class PointSearch {
    private static final int MOST_POINTS = 100;
    private static final int MOST_COORDINATES = 64;
    private static final int MOST_POLYNOMIAL_DIMENSION = 16;

    private PointSearch() {}

    static Optional<Lemma> taylor(Node<?> kernel, KernelFormula read, Property property) {
        Term term = read.formula().only();
        Term variable = SeriesRules.variable(read.formula());
        int degree = term.terms().keySet().stream()
                .map(monomial -> monomial.degree(variable))
                .max(Comparator.naturalOrder())
                .orElse(BigFraction.ZERO)
                .intValue();
        return Attempts.first(
                List.of(1, 2, 4, 10, 30, degree),
                order -> Attempts.within(
                        200_000,
                        () -> PointRules.taylorCoefficients(read.formula(), order).entrySet().stream()
                                .filter(each -> (property == Property.POSITIVE
                                                || each.getKey().signum() > 0)
                                        && Signs.of(each.getValue()) < 0)
                                .findFirst()
                                .flatMap(each -> Attempts.axiom(InferenceRule.TAYLOR, kernel, each.getKey()))));
    }

    /** A negative Fourier coefficient may be far below what doubles can show. */
    static Optional<Lemma> circle(Node<?> kernel, KernelFormula read) {
        Enclosure enclosure = Enclosure.withBits(192);
        return Attempts.first(PointRules.isOfAngle(read) ? List.of(4, 12, 60, 120) : List.<Integer>of(), n -> {
            List<Term> cosines = IntStream.range(0, n)
                    .mapToObj(j -> Functions.cos(Term.PI.times(new BigFraction(2 * j, n))))
                    .toList();
            List<Interval> waves = cosines.stream().map(enclosure::of).toList();
            List<Interval> values = cosines.stream()
                    .map(cosine -> enclosure.of(SeriesRules.at(read.formula(), cosine)))
                    .toList();
            return IntStream.rangeClosed(1, n / 2)
                    .filter(k -> IntStream.range(0, n)
                                    .mapToObj(j -> values.get(j).times(waves.get(j * k % n)))
                                    .reduce(Interval::plus)
                                    .orElseThrow()
                                    .sign()
                            < 0)
                    .boxed()
                    .findFirst()
                    .flatMap(k -> Attempts.axiom(InferenceRule.CIRCLE, kernel, n, k));
        });
    }

    /** Decides a polynomial in the dimension that is wanted, or looks for a low one in which it fails. */
    static Optional<Lemma> polynomial(Node<?> kernel, Property property, int wanted) {
        return Attempts.first(
                IntStream.of(wanted, 1, 2, 3, 4)
                        .filter(d -> d <= Math.min(wanted, MOST_POLYNOMIAL_DIMENSION))
                        .distinct()
                        .boxed()
                        .toList(),
                dimension -> Attempts.within(
                                300_000,
                                () -> Attempts.infer(
                                        InferenceRule.COEFFICIENTS, kernel, property, List.of(), dimension))
                        .filter(lemma -> dimension == wanted || lemma.finding().refutes(dimension)));
    }

    /** Checks a numerical witness in interval arithmetic, without the last coordinates if they are all 0. */
    static Optional<Lemma> points(Node<?> kernel, List<double[]> points, double[] weights) {
        int length = points.get(0).length;
        int used = IntStream.range(0, length)
                        .filter(k -> points.stream().anyMatch(point -> point[k] != 0))
                        .max()
                        .orElse(0)
                + 1;
        return Attempts.first(
                IntStream.of(used, length)
                        .filter(d -> d <= MOST_COORDINATES && points.size() <= MOST_POINTS)
                        .distinct()
                        .boxed()
                        .toList(),
                dimension -> Attempts.axiom(
                        InferenceRule.POINTS,
                        kernel,
                        Printer.print(Expr.numberLists(points.stream()
                                .map(point -> Arrays.copyOf(point, dimension))
                                .toArray(double[][]::new))),
                        Printer.print(Expr.numbers(weights))));
    }
}
