package dev.gramian.core.internal.syntax;

import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.internal.evaluation.GramEstimate;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;

/**
 * An arithmetic formula in at most one variable, compiled from a syntax tree. Besides its value, it gives its
 * derivative by forward-mode automatic differentiation, and a running bound on its rounding error.
 */
public abstract class Formula {
    private static final Map<String, Unary> UNARY = Map.ofEntries(
            Map.entry("exp", new Unary(Math::exp, Math::exp)),
            Map.entry("log", new Unary(Math::log, x -> 1 / x)),
            Map.entry("sqrt", new Unary(Math::sqrt, x -> 0.5 / Math.sqrt(x))),
            Map.entry("abs", new Unary(Math::abs, Math::signum)),
            Map.entry("sin", new Unary(Math::sin, Math::cos)),
            Map.entry("cos", new Unary(Math::cos, x -> -Math.sin(x))),
            Map.entry("sinh", new Unary(Math::sinh, Math::cosh)),
            Map.entry("cosh", new Unary(Math::cosh, Math::sinh)),
            Map.entry("tanh", new Unary(Math::tanh, x -> 1 - Math.tanh(x) * Math.tanh(x))),
            Map.entry("asin", new Unary(Math::asin, x -> 1 / Math.sqrt(1 - x * x))),
            Map.entry("acos", new Unary(Math::acos, x -> -1 / Math.sqrt(1 - x * x))),
            Map.entry("atan", new Unary(Math::atan, x -> 1 / (1 + x * x))));

    private static final Binary ADD = new Binary((a, b) -> a + b, (a, b) -> 1, (a, b) -> 1);
    private static final Binary SUBTRACT = new Binary((a, b) -> a - b, (a, b) -> 1, (a, b) -> -1);
    private static final Binary MULTIPLY = new Binary((a, b) -> a * b, (a, b) -> b, (a, b) -> a);
    private static final Binary DIVIDE = new Binary((a, b) -> a / b, (a, b) -> 1 / b, (a, b) -> -a / (b * b));
    private static final Binary RAISE =
            new Binary(Math::pow, (a, b) -> b * Math.pow(a, b - 1), (a, b) -> Math.pow(a, b) * Math.log(a));

    private static final Map<String, Binary> BINARY = Map.of(
            "min", new Binary(Math::min, (a, b) -> a <= b ? 1 : 0, (a, b) -> a <= b ? 0 : 1),
            "max", new Binary(Math::max, (a, b) -> a >= b ? 1 : 0, (a, b) -> a >= b ? 0 : 1));

    /** A value, its derivative by the variable, and a bound on its error. */
    public record Traced(double value, double slope, double error) {}

    private record Unary(DoubleUnaryOperator value, DoubleUnaryOperator slope) {}

    private record Binary(DoubleBinaryOperator value, DoubleBinaryOperator byFirst, DoubleBinaryOperator bySecond) {}

    private Formula() {}

    public abstract double value(double variable);

    /** Evaluates with each step on the variable allowed a relative error, so that any cancellation shows in the bound. */
    public abstract Traced trace(Traced variable, double accuracy);

    /** Evaluates arithmetic on numbers alone. The text is what was parsed, for error messages. */
    public static double constant(Expr expr, String text) {
        double value = compile(expr, "", text).value(0);
        if (!Double.isFinite(value)) {
            throw new ExpressionException("This comes to " + value + ", but must be finite.", text, expr.at());
        }
        return value;
    }

    /** Says whether an expression is arithmetic on numbers alone. */
    public static boolean isConstant(Expr expr) {
        if (expr instanceof Expr.Call call
                && !call.name().equals("pi")
                && !UNARY.containsKey(call.name())
                && !BINARY.containsKey(call.name())) {
            return false;
        }
        return !(expr instanceof Expr.Quoted || expr instanceof Expr.Items)
                && expr.children().stream().allMatch(Formula::isConstant);
    }

    /** Compiles a formula in a variable, whose name is empty if there is none. */
    public static Formula compile(Expr expr, String variable, String text) {
        if (expr instanceof Expr.Literal literal) {
            return fixed(literal.value());
        }
        List<Formula> parts = expr.children().stream()
                .map(child -> compile(child, variable, text))
                .toList();
        if (expr instanceof Expr.Negation) {
            return unary(new Unary(x -> -x, x -> -1), parts.get(0));
        }
        if (expr instanceof Expr.Power) {
            return chain(parts, i -> RAISE);
        }
        if (expr instanceof Expr.Sum sum) {
            return chain(parts, i -> sum.negated().get(i) ? SUBTRACT : ADD);
        }
        if (expr instanceof Expr.Product product) {
            return chain(parts, i -> product.inverted().get(i) ? DIVIDE : MULTIPLY);
        }
        if (expr instanceof Expr.Call call) {
            Unary unary = UNARY.get(call.name());
            Binary binary = BINARY.get(call.name());
            if (unary != null && parts.size() == 1) {
                return unary(unary, parts.get(0));
            }
            if (binary != null && parts.size() >= 2) {
                return chain(parts, i -> binary);
            }
            if (parts.isEmpty() && (call.name().equals("pi") || call.name().equals(variable))) {
                return call.name().equals("pi") ? fixed(Math.PI) : of(x -> x, (x, accuracy) -> x);
            }
        }
        throw new ExpressionException(
                variable.isEmpty()
                        ? "Expected a number here."
                        : "Expected " + variable + ", pi, a number, one of " + new TreeSet<>(UNARY.keySet())
                                + " with one argument, or min or max with two or more.",
                text,
                expr.at());
    }

    private static Formula fixed(double value) {
        return of(x -> value, (x, accuracy) -> new Traced(value, 0, 0));
    }

    private static Formula unary(Unary function, Formula operand) {
        return of(x -> function.value.applyAsDouble(operand.value(x)), (x, accuracy) -> {
            Traced a = operand.trace(x, accuracy);
            double value = function.value.applyAsDouble(a.value);
            return new Traced(
                    value,
                    a.slope == 0 ? 0 : a.slope * function.slope.applyAsDouble(a.value),
                    a.error == 0
                            ? 0
                            : GramEstimate.spread(function.value, a.value, a.error) + rounding(value, accuracy));
        });
    }

    private static Formula chain(List<Formula> parts, IntFunction<Binary> operator) {
        return of(
                x -> {
                    double result = parts.get(0).value(x);
                    for (int i = 1; i < parts.size(); i++) {
                        result = operator.apply(i)
                                .value
                                .applyAsDouble(result, parts.get(i).value(x));
                    }
                    return result;
                },
                (x, accuracy) -> {
                    Traced result = parts.get(0).trace(x, accuracy);
                    for (int i = 1; i < parts.size(); i++) {
                        result = combine(operator.apply(i), result, parts.get(i).trace(x, accuracy), accuracy);
                    }
                    return result;
                });
    }

    private static Traced combine(Binary operator, Traced a, Traced b, double accuracy) {
        double value = operator.value.applyAsDouble(a.value, b.value);
        double slope = (a.slope == 0 ? 0 : a.slope * operator.byFirst.applyAsDouble(a.value, b.value))
                + (b.slope == 0 ? 0 : b.slope * operator.bySecond.applyAsDouble(a.value, b.value));
        double carried = GramEstimate.spread(moved -> operator.value.applyAsDouble(moved, b.value), a.value, a.error)
                + GramEstimate.spread(moved -> operator.value.applyAsDouble(a.value, moved), b.value, b.error);
        // Arithmetic on constants alone defines a constant, which is then exact: an exponent of 1 + 1 stays whole.
        return new Traced(value, slope, a.error + b.error == 0 ? 0 : carried + rounding(value, accuracy));
    }

    private static Formula of(DoubleUnaryOperator plain, BiFunction<Traced, Double, Traced> traced) {
        return new Formula() {
            @Override
            public double value(double variable) {
                return plain.applyAsDouble(variable);
            }

            @Override
            public Traced trace(Traced variable, double accuracy) {
                return traced.apply(variable, accuracy);
            }
        };
    }

    /** Is never 0, since a value that has underflowed isn't exact. */
    private static double rounding(double value, double accuracy) {
        return accuracy * Math.abs(value) + Double.MIN_VALUE;
    }
}
