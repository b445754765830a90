package dev.gramian.core.expression;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.algebra.AnchoredNode;
import dev.gramian.core.internal.algebra.AssumedNode;
import dev.gramian.core.internal.algebra.ColumnSelection;
import dev.gramian.core.internal.algebra.ConstantNode;
import dev.gramian.core.internal.algebra.ExponentialNode;
import dev.gramian.core.internal.algebra.InputMap;
import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.MatrixMap;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.NormalizedNode;
import dev.gramian.core.internal.algebra.PowerNode;
import dev.gramian.core.internal.algebra.ProductNode;
import dev.gramian.core.internal.algebra.SumNode;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Suggestions;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Formula;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds a kernel from the syntax tree of its expression. Operators and the calls in {@link #RULES} become closure
 * rules, and any other name is looked up in a catalogue.
 */
final class Interpreter {
    /** The closure rules that are written as calls. */
    static final List<String> RULES =
            List.of("exp", "normalize", "on", "transform", "anchor", "over", "assume", "assume_conditional");

    private final Catalogue catalogue;
    private final String text;

    Interpreter(Catalogue catalogue, String text) {
        this.catalogue = catalogue;
        this.text = text;
    }

    /** Interprets a part, and gives any complaint that has no place yet the place of this part. */
    <T> Node<T> interpret(Expr expr, Scope<T> scope) {
        try {
            return build(expr, scope);
        } catch (ExpressionException | TooLargeException e) {
            throw e;
        } catch (InvalidInputException e) {
            throw error(String.valueOf(e.getMessage()), expr.at());
        }
    }

    private <T> Node<T> build(Expr expr, Scope<T> scope) {
        if (Formula.isConstant(expr) && !isAlgebra(expr)) {
            return constant(number(expr));
        }
        if (expr instanceof Expr.Sum sum) {
            List<Node<T>> terms = new ArrayList<>();
            for (Expr term : sum.children()) {
                terms.add(interpret(term, scope));
            }
            return SumNode.of(terms, sum.negated());
        }
        if (expr instanceof Expr.Product product) {
            List<Node<T>> factors = new ArrayList<>();
            for (Expr factor : product.children()) {
                factors.add(product.inverted().get(factors.size()) ? reciprocal(factor) : interpret(factor, scope));
            }
            return ProductNode.of(factors);
        }
        if (expr instanceof Expr.Negation negation) {
            return SumNode.negation(interpret(negation.operand(), scope));
        }
        if (expr instanceof Expr.Power power) {
            return PowerNode.of(interpret(power.base(), scope), number(power.exponent()));
        }
        if (expr instanceof Expr.Call call) {
            return call(call, scope);
        }
        throw error("Expected a kernel here.", expr.at());
    }

    /** Says whether the closure rules cover this step, which then stays a step even among numbers, as it prints. */
    private boolean isAlgebra(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return call.name().equals("exp") || catalogue.find(call.name()).isPresent();
        }
        if (expr instanceof Expr.Product product) {
            return !product.inverted().contains(true);
        }
        if (expr instanceof Expr.Power power) {
            return power.exponent() instanceof Expr.Literal literal && literal.value() == Math.rint(literal.value());
        }
        return !(expr instanceof Expr.Literal);
    }

    private static <T> Node<T> constant(double value) {
        return value < 0 ? SumNode.negation(new ConstantNode<>(-value)) : new ConstantNode<>(value);
    }

    private <T> Node<T> reciprocal(Expr divisor) {
        if (!Formula.isConstant(divisor) || number(divisor) == 0) {
            throw error("A kernel can be divided only by a number other than 0.", divisor.at());
        }
        return constant(1 / number(divisor));
    }

    private <T> Node<T> call(Expr.Call call, Scope<T> scope) {
        return switch (call.name()) {
            case "exp" -> new ExponentialNode<>(bind(call, scope, "kernel").node("kernel"));
            case "normalize" -> new NormalizedNode<>(bind(call, scope, "kernel").node("kernel"));
            case "on" -> on(call, scope);
            case "transform" -> transform(bind(call, scope, "kernel", "matrix"));
            case "anchor" -> anchor(bind(call, scope, "kernel", "origin"));
            case "over" -> over(bind(call, scope, "profile", "kernel"));
            case "assume" -> assume(bind(call, scope, "kernel", "name"), Validity.POSITIVE);
            case "assume_conditional" -> assume(bind(call, scope, "kernel", "name"), Validity.CONDITIONAL);
            default -> named(call, scope);
        };
    }

    /** The catalogue is asked first, since a user's may define {@code ard}, or accept a list for {@code sigma} itself. */
    private <T> Node<T> named(Expr.Call call, Scope<T> scope) {
        if (call.name().equals(Lengths.RULE) && catalogue.find(call.name()).isEmpty()) {
            return ArdReader.read(this, call, scope);
        }
        CatalogueEntry entry = catalogue.find(call.name()).orElseThrow(() -> unknown(call));
        Arguments<T> arguments =
                new Arguments<>(this, call, List.copyOf(entry.parameters().keySet()), scope);
        try {
            return Nodes.of(entry.create(arguments));
        } catch (ExpressionException e) {
            if (arguments.has("sigma") && arguments.required("sigma") instanceof Expr.Items) {
                return ArdReader.read(
                        this,
                        new Expr.Call(Lengths.RULE, List.of(new Expr.Argument("", call, call.at())), call.at()),
                        scope);
            }
            throw e;
        }
    }

    /** Says whether an expression calls an entry that has some parameter. */
    boolean takes(Expr expr, String parameter) {
        return expr instanceof Expr.Call call
                && catalogue
                        .find(call.name())
                        .filter(entry -> entry.parameters().containsKey(parameter))
                        .isPresent();
    }

    /** Returns what a call of an entry gives for one of its parameters. */
    Optional<Expr> argument(Expr expr, String parameter, Scope<?> scope) {
        return Optional.of(expr)
                .filter(any -> takes(expr, parameter))
                .map(Expr.Call.class::cast)
                .map(call -> new Arguments<>(
                        this,
                        call,
                        List.copyOf(catalogue
                                .find(call.name())
                                .orElseThrow()
                                .parameters()
                                .keySet()),
                        scope))
                .filter(arguments -> arguments.has(parameter))
                .map(arguments -> arguments.required(parameter));
    }

    private ExpressionException unknown(Expr.Call call) {
        List<String> names = Stream.concat(
                        catalogue.entries().stream().map(CatalogueEntry::name),
                        Stream.concat(RULES.stream(), Stream.of(Lengths.RULE)))
                .toList();
        return error(
                "There is no kernel named '" + call.name() + "'. " + Suggestions.offer(call.name(), names), call.at());
    }

    private <T> Arguments<T> bind(Expr.Call call, Scope<T> scope, String... parameters) {
        return new Arguments<>(this, call, List.of(parameters), scope);
    }

    private static <T> Node<T> assume(Arguments<T> arguments, Validity validity) {
        return AssumedNode.of(
                arguments.has("name") ? arguments.text("name") : "unnamed", validity, arguments.node("kernel"));
    }

    private <T> Node<T> over(Arguments<T> arguments) {
        Scope<T> scope = arguments.scope();
        if (!(Nodes.wrap(arguments.node("kernel")) instanceof Kernel<T> kernel)) {
            throw error(
                    "Only a positive semi-definite kernel has a feature space, and no rule makes this one.",
                    arguments.required("kernel").at());
        }
        return interpret(
                arguments.required("profile"),
                new Scope<>(scope.type(), InnerProductSpace.of(kernel), scope.rows(), List.of(), scope.labels()));
    }

    private <T> Node<T> anchor(Arguments<T> arguments) {
        Class<T> type = arguments.scope().type();
        if (type != double[].class && type != String.class) {
            throw new InvalidInputException("An anchor can be written only for dense vectors and strings.");
        }
        return AnchoredNode.of(
                arguments.node("kernel"),
                type.cast(type == String.class ? arguments.text("origin") : arguments.numbers("origin")));
    }

    private <T> Node<T> transform(Arguments<T> arguments) {
        return mapped(
                new MatrixMap(arguments.numberLists("matrix")),
                arguments.required("kernel"),
                arguments.scope(),
                List.of());
    }

    private <T> Node<T> on(Expr.Call call, Scope<T> scope) {
        List<Expr> parts = call.children();
        if (parts.size() < 2
                || call.arguments().stream()
                        .anyMatch(argument -> !argument.name().isEmpty())) {
            throw error("on takes a kernel and then its columns: on(gaussian(sigma=1), 0, 3).", call.at());
        }
        List<String> names = scope.columnNames();
        int[] columns = parts.stream()
                .skip(1)
                .flatMapToInt(column -> columns(column, names))
                .toArray();
        ColumnSelection selection = new ColumnSelection(columns);
        boolean named = Arrays.stream(columns).allMatch(column -> column < names.size());
        return mapped(
                selection,
                parts.get(0),
                scope,
                named ? Arrays.stream(columns).mapToObj(names::get).toList() : List.of());
    }

    private IntStream columns(Expr column, List<String> names) {
        if (!(column instanceof Expr.Quoted quoted)) {
            return IntStream.of(integer(column, "A column's index"));
        }
        if (!names.contains(quoted.value())) {
            throw error(
                    names.isEmpty()
                            ? "The columns have no names here. Give an index from 0."
                            : "There is no column '" + quoted.value() + "'. "
                                    + Suggestions.offer(quoted.value(), names),
                    column.at());
        }
        return IntStream.range(0, names.size()).filter(i -> names.get(i).equals(quoted.value()));
    }

    @SuppressWarnings("unchecked") // The scope's class has just shown that T is double[].
    private <T> Node<T> mapped(InputMap<double[], double[]> map, Expr operand, Scope<T> scope, List<String> names) {
        if (scope.type() != double[].class || scope.over() != null) {
            throw new InvalidInputException("This reads the columns of dense vectors, not " + scope.describe() + ".");
        }
        List<double[]> images =
                scope.rows().stream().map(row -> map.apply((double[]) row)).toList();
        return (Node<T>) new MappedNode<>(
                map, interpret(operand, new Scope<>(double[].class, null, images, names, scope.labels())));
    }

    double number(Expr expr) {
        return Formula.constant(expr, text);
    }

    int integer(Expr expr, String what) {
        double value = number(expr);
        if (value != (int) value) {
            throw error(what + " must be a whole number below 2^31, but is " + Numbers.exact(value) + ".", expr.at());
        }
        return (int) value;
    }

    String text(Expr expr) {
        if (expr instanceof Expr.Quoted quoted) {
            return quoted.value();
        }
        throw error("Expected text in quotes here.", expr.at());
    }

    double[] numbers(Expr expr) {
        return items(expr).stream().mapToDouble(this::number).toArray();
    }

    List<Expr> items(Expr expr) {
        if (!(expr instanceof Expr.Items)) {
            throw error("Expected a list in square brackets here.", expr.at());
        }
        return expr.children();
    }

    ExpressionException error(String problem, int at) {
        return new ExpressionException(problem, text, at);
    }
}
