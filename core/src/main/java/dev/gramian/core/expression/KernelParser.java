package dev.gramian.core.expression;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.check.Values;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.text.Expr;
import dev.gramian.core.internal.text.SyntaxParser;
import java.util.List;

/**
 * An immutable parser of kernel expressions, with what it may know of the data.
 *
 * @param <T> the type of the inputs
 */
public final class KernelParser<T> {
    private final Catalogue catalogue;
    private final Scope<T> scope;

    KernelParser(Catalogue catalogue, Scope<T> scope) {
        this.catalogue = catalogue;
        this.scope = scope;
    }

    /**
     * {@return this parser with data, from which a missing {@code sigma} is taken as the median non-zero distance}
     *
     * @param rows the training rows
     */
    public KernelParser<T> withRows(List<? extends T> rows) {
        return new KernelParser<>(
                catalogue,
                new Scope<>(scope.type(), null, Values.snapshots(rows), scope.columnNames(), scope.labels()));
    }

    /**
     * {@return this parser with the classes of its rows, for a kernel that is fitted to them}
     *
     * @param labels one for each training row
     */
    public KernelParser<T> withLabels(List<?> labels) {
        return new KernelParser<>(
                catalogue, new Scope<>(scope.type(), null, scope.rows(), scope.columnNames(), List.copyOf(labels)));
    }

    /**
     * {@return this parser with names for the coordinates, so that {@code on(k, "age")} can pick one}
     *
     * @param names in the order of the coordinates; a name that is repeated picks all its coordinates
     */
    public KernelParser<T> withColumnNames(List<String> names) {
        return new KernelParser<>(
                catalogue, new Scope<>(scope.type(), null, scope.rows(), List.copyOf(names), scope.labels()));
    }

    /**
     * {@return the similarity that an expression stands for} It is a {@link dev.gramian.core.Kernel} or a
     * {@link dev.gramian.core.ConditionalKernel} wherever the rules make it one.
     *
     * @param text at most 100,000 characters, nested at most 200 deep
     * @throws InvalidInputException if it can't be read: an {@link ExpressionException} wherever the fault has a place
     */
    public Similarity<T> parse(String text) {
        return Nodes.wrap(new Interpreter(catalogue, text).interpret(SyntaxParser.parse(text), scope));
    }

    /**
     * {@return the kernel that an expression stands for}
     *
     * @param text as for {@link #parse}
     * @throws InvalidInputException if it can't be read, or no rule or assumption makes it positive semi-definite
     */
    public Kernel<T> parseKernel(String text) {
        Similarity<T> parsed = parse(text);
        if (parsed instanceof Kernel<T> kernel) {
            return kernel;
        }
        throw new InvalidInputException(
                "No rule makes this a positive semi-definite kernel. Verify it, and then write assume(...) round it.\n"
                        + parsed.derivation());
    }

    Node<T> interpret(String text, Expr tree) {
        return new Interpreter(catalogue, text).interpret(tree, scope);
    }
}
