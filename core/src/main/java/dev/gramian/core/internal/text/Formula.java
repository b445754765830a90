package dev.gramian.core.internal.text;

import dev.gramian.core.error.ExpressionException;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Arithmetic in at most one variable, compiled from a syntax tree. */
public interface Formula {
    /** The functions of one argument. */
    Map<String, DoubleUnaryOperator> FUNCTIONS = Map.of(
            "exp",
            Math::exp,
            "log",
            Math::log,
            "sqrt",
            Math::sqrt,
            "abs",
            Math::abs,
            "sin",
            Math::sin,
            "cos",
            Math::cos,
            "tanh",
            Math::tanh,
            "acos",
            Math::acos);

    double value(double variable);

    /** Evaluates arithmetic on numbers alone. The text is what was parsed, for error messages. */
    static double constant(Expr expr, String text) {
        double value = compile(expr, text).value(0);
        if (!Double.isFinite(value)) {
            throw new ExpressionException("This comes to " + value + ", but must be finite.", text, expr.at());
        }
        return value;
    }

    /** Says whether an expression is arithmetic on numbers alone. */
    static boolean isConstant(Expr expr) {
        if (expr instanceof Expr.Call call && !call.name().equals("pi") && !FUNCTIONS.containsKey(call.name())) {
            return false;
        }
        return !(expr instanceof Expr.Quoted || expr instanceof Expr.Items)
                && expr.children().stream().allMatch(Formula::isConstant);
    }

    private static Formula compile(Expr expr, String text) {
        if (expr instanceof Expr.Literal literal) {
            return variable -> literal.value();
        }
        List<Formula> parts =
                expr.children().stream().map(child -> compile(child, text)).toList();
        if (expr instanceof Expr.Negation) {
            return variable -> -parts.get(0).value(variable);
        }
        if (expr instanceof Expr.Power) {
            return variable ->
                    Math.pow(parts.get(0).value(variable), parts.get(1).value(variable));
        }
        if (expr instanceof Expr.Sum sum) {
            return chain(parts, sum.negated(), (a, b) -> a + b, (a, b) -> a - b);
        }
        if (expr instanceof Expr.Product product) {
            return chain(parts, product.inverted(), (a, b) -> a * b, (a, b) -> a / b);
        }
        if (expr instanceof Expr.Call call) {
            DoubleUnaryOperator function = FUNCTIONS.get(call.name());
            if (function != null && parts.size() == 1) {
                return variable -> function.applyAsDouble(parts.get(0).value(variable));
            }
            if (call.name().equals("pi") && parts.isEmpty()) {
                return variable -> Math.PI;
            }
        }
        throw new ExpressionException("Expected a number here.", text, expr.at());
    }

    private static Formula chain(
            List<Formula> parts, List<Boolean> inverse, DoubleBinaryOperator plain, DoubleBinaryOperator inverted) {
        return variable -> {
            double result = parts.get(0).value(variable);
            for (int i = 1; i < parts.size(); i++) {
                result = (inverse.get(i) ? inverted : plain)
                        .applyAsDouble(result, parts.get(i).value(variable));
            }
            return result;
        };
    }
}
