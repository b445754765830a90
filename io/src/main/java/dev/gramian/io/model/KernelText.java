package dev.gramian.io.model;

import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Formula;
import dev.gramian.core.internal.syntax.Printer;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A kernel's text, with its long lists of numbers taken out as named arrays. */
final class KernelText {
    private static final int LONGEST_INLINE = 32;

    private KernelText() {}

    /** Returns the text under {@code expression}, with any arrays beside it. */
    static Archive split(Expr expression) {
        Archive archive = new Archive().put("expression", "");
        return archive.put(
                "expression",
                Printer.print(expression.rewrite(part -> table(part).map(numbers -> {
                    String name = "array" + archive.entries().size();
                    archive.put(name, numbers);
                    return Expr.call(name);
                }))));
    }

    static <T> Node<T> join(Archive archive, Catalogue catalogue, Class<T> type) {
        KernelParser<T> parser = catalogue.parser(type);
        for (Map.Entry<String, Object> entry : archive.entries().entrySet()) {
            if (entry.getValue() instanceof double[] list) {
                parser = parser.withArray(entry.getKey(), list);
            } else if (entry.getValue() instanceof double[][] lists) {
                parser = parser.withArray(entry.getKey(), lists);
            }
        }
        return Nodes.of(parser.parse(archive.text("expression")));
    }

    private static Optional<Object> table(Expr part) {
        Optional<double[]> list = numbers(part);
        if (list.isPresent() || !(part instanceof Expr.Items)) {
            return list.filter(values -> values.length > LONGEST_INLINE).map(values -> values);
        }
        double[][] lists = part.children().stream()
                .map(KernelText::numbers)
                .flatMap(Optional::stream)
                .toArray(double[][]::new);
        return lists.length == part.children().size()
                        && Stream.of(lists).mapToLong(values -> values.length).sum() > LONGEST_INLINE
                ? Optional.of(lists)
                : Optional.empty();
    }

    private static Optional<double[]> numbers(Expr part) {
        boolean plain = part instanceof Expr.Items
                && part.children().stream()
                        .allMatch(item ->
                                (item instanceof Expr.Negation minus ? minus.operand() : item) instanceof Expr.Literal);
        return plain
                ? Optional.of(part.children().stream()
                        .mapToDouble(item -> Formula.constant(item, ""))
                        .toArray())
                : Optional.empty();
    }
}
