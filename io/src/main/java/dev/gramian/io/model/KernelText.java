package dev.gramian.io.model;

import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.parser.Syntax;
import dev.gramian.core.internal.store.Archive;
import dev.gramian.core.internal.text.Expr;
import dev.gramian.core.internal.text.Formula;
import dev.gramian.core.internal.text.Printer;
import dev.gramian.core.internal.text.SyntaxParser;
import java.util.Optional;
import java.util.function.Function;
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
                Printer.print(rewrite(
                        expression,
                        part -> table(part).map(numbers -> {
                            String name = "array" + archive.entries().size();
                            archive.put(name, numbers);
                            return Expr.call(name);
                        }))));
    }

    static <T> Node<T> join(Archive archive, Catalogue catalogue, Class<T> type) {
        String text = archive.text("expression");
        Expr whole = rewrite(SyntaxParser.parse(text), part -> {
            if (!(part instanceof Expr.Call call) || !call.name().startsWith("array") || !archive.has(call.name())) {
                return Optional.empty();
            }
            Object numbers = archive.get(call.name(), Object.class);
            return Optional.of(
                    numbers instanceof double[] list ? Expr.numbers(list) : Expr.numberLists((double[][]) numbers));
        });
        return Syntax.interpret(catalogue.parser(type), text, whole);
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

    /** Replaces the largest parts to which a rule applies. */
    static Expr rewrite(Expr part, Function<Expr, Optional<Expr>> rule) {
        return rule.apply(part)
                .orElseGet(() -> part.withChildren(part.children().stream()
                        .map(child -> rewrite(child, rule))
                        .toList()));
    }
}
