package dev.gramian.kernels.internal.radial;

import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Formula;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Enclosure;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Series;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A formula such as {@code sin(r)/r}, which has no value at 0 but has a limit there. Near 0 it is computed by its series,
 * since its own terms may cancel.
 *
 * @param radius the greatest distance at which the series is used
 */
record RemovableSingularity(Formula limit, Formula series, double radius, Formula far) {
    private static final int ORDER = 14;
    private static final long BUDGET = 300_000;
    private static final double FAR = 0x1p200;
    private static final double ROUNDING = Math.ulp(1.0);

    static Optional<RemovableSingularity> of(Expr source, Formula formula) {
        return Undecided.attempt(() -> Budget.within(BUDGET, () -> {
            Piecewise exact = FormulaReader.read(source);
            Formula limit = Formula.compile(Expr.number(Enclosure.estimate(exact.at(Term.ZERO))), "r", "");
            Formula series = Undecided.attempt(
                            () -> compile(Series.of(exact.pieces().get(0), Piecewise.R, ORDER)))
                    .orElse(limit);
            return new RemovableSingularity(
                    limit,
                    series,
                    radius(
                            series,
                            formula,
                            exact.knots().isEmpty()
                                    ? FAR
                                    : Enclosure.estimate(exact.knots().get(0))),
                    formula);
        }));
    }

    private static Formula compile(Series series) {
        Term r = Piecewise.R;
        // Each coefficient is rounded once, so that its parts don't cancel each time.
        List<Expr> terms = new ArrayList<>(List.of(Expr.number(0)));
        series.head().byVariablePart().forEach((power, coefficient) -> {
            double value = Enclosure.estimate(coefficient);
            Undecided.unless(Double.isFinite(value) && power.degree(r).signum() >= 0, "a coefficient overflows");
            terms.add(Expr.Product.of(
                    List.of(Expr.number(value), SyntaxParser.parse(power.term().toString()))));
        });
        return Formula.compile(new Expr.Sum(terms, Collections.nCopies(terms.size(), false), 0), "r", "");
    }

    /** Goes outwards for as long as the formula has lost digits, and the series is within its error. */
    private static double radius(Formula series, Formula formula, double firstKnot) {
        double radius = 0;
        for (double r = 1 / FAR; r < firstKnot; r *= 2) {
            Formula.Traced own = formula.trace(new Formula.Traced(r, 0, ROUNDING * r), ROUNDING);
            if (Math.abs(series.value(r) - own.value()) > 2 * own.error() + 4 * Math.ulp(own.value())
                    || !Double.isFinite(series.value(r))) {
                break;
            }
            radius = own.error() <= 16 * Math.ulp(own.value()) ? Math.max(radius, 1 / FAR) : r;
        }
        return radius;
    }

    /** Says whether a formula divides by 0 or takes 0^0 at 0, so that its value there may not be its limit. */
    static boolean isSingular(Expr formula, String variable) {
        ToDoubleFunction<Expr> atZero =
                part -> Formula.compile(part, variable, "").value(0);
        return !Double.isFinite(atZero.applyAsDouble(formula))
                || (formula instanceof Expr.Power power
                        && atZero.applyAsDouble(power.base()) == 0
                        && atZero.applyAsDouble(power.exponent()) == 0
                        && !Formula.isConstant(power.exponent()))
                || formula.children().stream().anyMatch(part -> isSingular(part, variable));
    }

    Formula formulaAt(double r) {
        return r > radius ? far : r > 0 ? series : limit;
    }
}
