package dev.gramian.io.model;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.text.Expr;
import dev.gramian.core.internal.text.Printer;
import dev.gramian.hypernet.Hypernetwork;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The kernels that a store's owner supplies as code. Wherever one is part of a model's kernel, at any hyperparameters,
 * the text has {@code supplied("name", [hyperparameters])} in its place.
 */
record NamedKernels(Map<String, Node<?>> byName) {
    static final NamedKernels NONE = new NamedKernels(Map.of());
    private static final String CALL = "supplied";

    NamedKernels with(String name, Node<?> kernel) {
        Map<String, Node<?>> more = new TreeMap<>(byName);
        more.put(Objects.requireNonNull(name, "name"), kernel);
        return new NamedKernels(more);
    }

    /** Returns a kernel's syntax tree, with the largest parts that have names replaced. */
    Expr describe(Node<?> kernel) {
        Map<Expr, Expr> calls = new HashMap<>();
        if (!byName.isEmpty()) {
            kernel.visit(part -> nameOf(part)
                    .ifPresent(name -> calls.put(
                            part.expression(), Expr.call(CALL, new Expr.Quoted(name, 0), Expr.numbers(values(part))))));
        }
        return calls.isEmpty()
                ? kernel.expression()
                : KernelText.rewrite(kernel.expression(), part -> Optional.ofNullable(calls.get(part)));
    }

    /** Prefers the very same code. Other code that prints alike will do, as the probes then check its values. */
    private Optional<String> nameOf(Node<?> part) {
        Expr wanted = part.expression();
        Map<String, Expr> candidates = new TreeMap<>();
        byName.forEach((name, kernel) ->
                at(kernel, values(part)).ifPresent(tuned -> candidates.put(name, tuned.expression())));
        return Stream.<Predicate<Expr>>of(
                        wanted::equals, other -> Printer.print(other).equals(Printer.print(wanted)))
                .flatMap(matches -> candidates.entrySet().stream().filter(entry -> matches.test(entry.getValue())))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Returns Gramian's own names, and the one that {@link #describe} writes. */
    Catalogue catalogue() {
        return Hypernetwork.catalogue()
                .with(CatalogueEntry.ofAnyType(CALL, this::find)
                        .withParameter("name", "what the store calls the kernel")
                        .withParameter("values", "its hyperparameters, in order"));
    }

    private Similarity<?> find(Arguments<?> arguments) {
        String name = arguments.text("name");
        Node<?> kernel = byName.get(name);
        if (kernel == null) {
            throw new Unsupplied(
                    "needs the kernel '" + name + "', which exists only as code. Give it to the store, by withKernel.");
        }
        return Nodes.wrap(at(kernel, arguments.numbers("values"))
                .orElseThrow(() -> new Unsupplied(
                        "was saved with another kernel: '" + name + "' doesn't take its hyperparameters.")));
    }

    private static double[] values(Node<?> kernel) {
        return Nodes.wrap(kernel).hyperparameters().values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    private static Optional<Node<?>> at(Node<?> kernel, double[] values) {
        try {
            return values.length == values(kernel).length
                    ? Optional.of(kernel.rebuild(DoubleStream.of(values).iterator()))
                    : Optional.empty();
        } catch (InvalidInputException outOfRange) {
            return Optional.empty();
        }
    }
}
