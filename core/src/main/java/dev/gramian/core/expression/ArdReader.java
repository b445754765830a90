package dev.gramian.core.expression;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.ArdNode;
import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Reads a kernel with a length for each coordinate: {@code matern(nu=2.5, sigma=[1, 3])}, or {@code ard(matern(nu=2.5))} with data. */
record ArdReader(Interpreter interpreter, Scope<double[]> scope) {
    static final List<String> PARAMETERS = List.of("kernel", "lengths", "names", "widths");

    @SuppressWarnings("unchecked") // The scope's class has just shown that T is double[].
    static <T> Node<T> read(Interpreter interpreter, Expr.Call call, Scope<T> scope) {
        if (scope.type() != double[].class || scope.over() != null) {
            throw new InvalidInputException(
                    "A length for each coordinate needs dense vectors, not " + scope.describe() + ".");
        }
        Scope<double[]> vectors = (Scope<double[]>) scope;
        return (Node<T>)
                new ArdReader(interpreter, vectors).read(new Arguments<>(interpreter, call, PARAMETERS, vectors));
    }

    private Node<double[]> read(Arguments<double[]> arguments) {
        Expr given = arguments.required("kernel");
        Optional<Expr> sigma = interpreter.argument(given, "sigma", scope);
        Optional<Expr> listed = sigma.filter(value -> value instanceof Expr.Items);
        boolean hasLength =
                sigma.or(() -> interpreter.argument(given, "gamma", scope)).isPresent();
        if (hasLength && arguments.has("lengths")) {
            throw new InvalidInputException("ard takes its lengths or the kernel's own, not both.");
        }
        Expr function = listed.map(
                        list -> given.rewrite(part -> part == list ? Optional.of(Expr.number(1)) : Optional.empty()))
                .orElse(given);
        Optional<double[]> values =
                arguments.has("lengths") ? Optional.of(arguments.numbers("lengths")) : listed.map(interpreter::numbers);
        Lengths layout = layout(arguments, values);
        if (values.isPresent() && !hasLength && interpreter.takes(given, "sigma")) {
            function = ((Expr.Call) given).with("sigma", 1);
        }
        // With no length given, each starts in proportion to its column's spread.
        Lengths spreads = values.isPresent() || hasLength || scope.rows().isEmpty()
                ? layout
                : layout.withValues(DoubleStream.of(layout.variances(scope.rows()))
                        .map(variance -> variance > 0 ? Math.sqrt(variance) : 1)
                        .toArray());
        List<double[]> images = values.isPresent() || hasLength
                ? List.of()
                : new ComputedRows<>(
                        scope.rows().size(), row -> spreads.apply(scope.rows().get(row)));
        Node<double[]> operand =
                interpreter.interpret(function, new Scope<>(double[].class, null, images, List.of(), scope.labels()));
        double factor = ArdNode.lengthOf(operand)
                .orElseGet(
                        () -> images.isEmpty() ? 1 : InnerProductSpace.dense().medianDistance(images));
        return ArdNode.of(
                spreads.withValues(values.orElseGet(() -> DoubleStream.of(spreads.values())
                        .map(spread -> spread * factor)
                        .toArray())),
                operand);
    }

    /** Returns which coordinates share each length, and what it is called. */
    private Lengths layout(Arguments<double[]> arguments, Optional<double[]> values) {
        if (arguments.has("names") || arguments.has("widths")) {
            List<String> names = !arguments.has("names")
                    ? List.of()
                    : interpreter.items(arguments.required("names")).stream()
                            .map(interpreter::text)
                            .toList();
            int[] widths = arguments.has("widths")
                    ? interpreter.items(arguments.required("widths")).stream()
                            .mapToInt(width -> interpreter.integer(width, "A width"))
                            .toArray()
                    : names.stream().mapToInt(name -> 1).toArray();
            return new Lengths(Vectors.ones(widths.length), widths, names);
        }
        List<String> names = scope.columnNames();
        int count = values.map(list -> list.length).orElse(-1);
        if (!names.isEmpty()) {
            Lengths columns = Lengths.ofColumns(names);
            if (count < 0 || count == columns.values().length) {
                return columns;
            }
            if (count != names.size()) {
                throw new InvalidInputException("There are " + Numbers.count(count, "length") + " for "
                        + Numbers.count(columns.values().length, "column") + ": "
                        + Values.brief(String.join(", ", columns.names())) + ".");
            }
        }
        if (count < 0 && scope.rows().isEmpty()) {
            throw new InvalidInputException("With no data, ard needs the lengths: write gaussian(sigma=[1, 2]).");
        }
        return Lengths.of(Vectors.ones(count < 0 ? scope.rows().get(0).length : count));
    }
}
