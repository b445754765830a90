package dev.gramian.io.model;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The kernels that a store's owner supplies as code. Wherever one is part of a model's kernel, at any hyperparameters,
 * the text has {@code supplied("name", "its hyperparameters' names", [their values])} in its place.
 */
record NamedKernels(Catalogue builtIn, Map<String, Similarity<?>> byName) {
    private static final String CALL = "supplied";

    NamedKernels with(String name, Similarity<?> kernel) {
        Map<String, Similarity<?>> more = new TreeMap<>(byName);
        more.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(kernel, "kernel"));
        return new NamedKernels(builtIn, more);
    }

    /** Returns a kernel's syntax tree, with the largest parts that have both code and a name replaced. */
    Expr describe(Node<?> kernel) {
        Map<Expr, Expr> calls = new HashMap<>();
        if (kernel.expression().hasCode()) {
            kernel.visit(part -> call(part).ifPresent(call -> calls.put(part.expression(), call)));
        }
        return calls.isEmpty()
                ? kernel.expression()
                : kernel.expression().rewrite(part -> Optional.ofNullable(calls.get(part)));
    }

    /** Trees are equal only if their code is the very same, so one function is never taken for another. */
    private Optional<Expr> call(Node<?> part) {
        Expr wanted = part.expression();
        if (!wanted.hasCode()) {
            return Optional.empty();
        }
        Map<String, Double> values = Nodes.wrap(part).hyperparameters();
        return byName.entrySet().stream()
                .filter(named -> at(named.getValue(), values)
                        .filter(tuned -> Nodes.of(tuned).expression().equals(wanted))
                        .isPresent())
                .findFirst()
                .map(named -> Expr.call(
                        CALL,
                        new Expr.Quoted(named.getKey(), 0),
                        new Expr.Quoted(String.join(" ", values.keySet()), 0),
                        Expr.numbers(values.values().stream()
                                .mapToDouble(Double::doubleValue)
                                .toArray())));
    }

    /** Returns Gramian's own names, and the one that {@link #describe} writes. */
    Catalogue catalogue() {
        return builtIn.with(CatalogueEntry.ofAnyType(CALL, this::find)
                .withParameter("name", "what the store calls the kernel")
                .withParameter("hyperparameters", "their names, with spaces between")
                .withParameter("values", "one for each"));
    }

    private Similarity<?> find(Arguments<?> arguments) {
        String name = arguments.text("name");
        Similarity<?> kernel = byName.get(name);
        if (kernel == null) {
            throw new MissingCodeException(
                    "needs the kernel '" + name + "', which exists only as code. Give it to the store, by withKernel.");
        }
        String[] names = arguments.text("hyperparameters").split(" ", -1);
        double[] numbers = arguments.numbers("values");
        Map<String, Double> values =
                IntStream.range(0, numbers.length).boxed().collect(Collectors.toMap(k -> names[k], k -> numbers[k]));
        return at(kernel, values)
                .orElseThrow(() -> new MissingCodeException("was saved with another kernel: '" + name
                        + "' doesn't take " + Values.brief(values.toString()) + "."));
    }

    private static Optional<Similarity<?>> at(Similarity<?> kernel, Map<String, Double> values) {
        try {
            return Optional.of(kernel.withHyperparameters(values));
        } catch (InvalidInputException unknownOrOutOfRange) {
            return Optional.empty();
        }
    }
}
