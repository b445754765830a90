package dev.gramian.core.expression;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.core.sparse.SparseVector;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An immutable parser of kernel expressions, with what it may know of the data.
 *
 * @param <T> the type of the inputs
 */
public final class KernelParser<T> {
    private final Catalogue catalogue;
    private final Scope<T> scope;
    private final Map<String, Expr> arrays;

    KernelParser(Catalogue catalogue, Scope<T> scope, Map<String, Expr> arrays) {
        this.arrays = arrays;
        this.catalogue = catalogue;
        this.scope = scope;
    }

    /**
     * {@return this parser with data, from which a missing {@code sigma} is taken as the median non-zero distance}
     *
     * @param rows the training rows
     */
    public KernelParser<T> withRows(List<? extends T> rows) {
        List<T> kept = rows instanceof ComputedRows ? Collections.unmodifiableList(rows) : Values.snapshots(rows);
        return new KernelParser<>(
                catalogue, new Scope<>(scope.type(), null, kept, scope.columnNames(), scope.labels()), arrays);
    }

    /**
     * {@return this parser with the classes of its rows, for a kernel that is fitted to them}
     *
     * @param labels one for each training row
     */
    public KernelParser<T> withLabels(List<?> labels) {
        return new KernelParser<>(
                catalogue,
                new Scope<>(scope.type(), null, scope.rows(), scope.columnNames(), List.copyOf(labels)),
                arrays);
    }

    /**
     * {@return this parser with names for the coordinates, so that {@code on(k, "age")} can pick one}
     *
     * @param names in the order of the coordinates; a name that is repeated picks all its coordinates
     */
    public KernelParser<T> withColumnNames(List<String> names) {
        return new KernelParser<>(
                catalogue, new Scope<>(scope.type(), null, scope.rows(), List.copyOf(names), scope.labels()), arrays);
    }

    /**
     * {@return this parser with a name for a list of numbers} An expression can then have the name wherever it could have
     * the list, which may be too long to write out.
     *
     * @param name what expressions call the list
     * @param values finite numbers
     * @throws InvalidInputException if the name couldn't be written in an expression, or a value isn't finite
     */
    public KernelParser<T> withArray(String name, double[] values) {
        return with(name, Expr.numbers(Require.finite(values)));
    }

    /**
     * {@return this parser with a name for a matrix, as in {@code transform(gaussian(sigma=1), A)}}
     *
     * @param name what expressions call the matrix
     * @param rows lists of finite numbers
     * @throws InvalidInputException if the name couldn't be written in an expression, or a value isn't finite
     */
    public KernelParser<T> withArray(String name, double[][] rows) {
        Arrays.stream(rows).forEach(Require::finite);
        return with(name, Expr.numberLists(rows));
    }

    private KernelParser<T> with(String name, Expr array) {
        Map<String, Expr> more = new HashMap<>(arrays);
        more.put(SyntaxParser.requireName(name), array);
        return new KernelParser<>(catalogue, scope, more);
    }

    /**
     * {@return the similarity that an expression stands for} It is a {@link dev.gramian.core.Kernel} or a
     * {@link dev.gramian.core.ConditionalKernel} wherever the rules make it one.
     *
     * @param text at most 100,000 characters, nested at most 200 deep
     * @throws InvalidInputException if it can't be read: an {@link ExpressionException} wherever the fault has a place
     */
    public Similarity<T> parse(String text) {
        Expr tree = SyntaxParser.parse(text).substitute(arrays);
        return Nodes.wrap(new Interpreter(catalogue, text).interpret(tree, scope));
    }

    /**
     * {@return whether an expression leaves out a length, which the rows then supply} That is known only for vectors.
     *
     * @param text the expression
     * @throws InvalidInputException if it can't be read
     */
    public boolean takesLengthFromRows(String text) {
        return scope.space().isPresent()
                && !onProbe(text, 1).hyperparameters().equals(onProbe(text, 3).hyperparameters());
    }

    /**
     * {@return whether standardising the columns would change what an expression means} It would if the expression gives
     * a length or a period, which are in the columns' own units, or if the kernel takes no negative coordinates. It
     * would for any inputs but dense vectors, too. Give the parser the {@linkplain #withColumnNames columns' names} first.
     *
     * @param text the expression
     * @throws InvalidInputException if it can't be read
     */
    public boolean needsOriginalUnits(String text) {
        if (scope.type() != double[].class) {
            return true;
        }
        Similarity<T> near = onProbe(text, 1);
        Map<String, Double> far = onProbe(text, 3).hyperparameters();
        boolean givesLength = near.describeHyperparameters().stream()
                .filter(each -> each.lengthPower() != 0 || each.role() == Hyperparameter.Role.PERIOD)
                .anyMatch(each -> Objects.equals(far.get(each.name()), each.value()));
        return givesLength
                || (near.domain().contains(probe(1)) && !near.domain().contains(probe(-1)));
    }

    /** Parses with two made-up rows. A length that changes with their distance wasn't given in the text. */
    private Similarity<T> onProbe(String text, double distance) {
        return withRows(List.of(probe(0), probe(distance)))
                .withLabels(List.of(0, 1))
                .parse(text);
    }

    private T probe(double size) {
        boolean hasRows = !scope.rows().isEmpty();
        double[] row = new double
                [hasRows && scope.rows().get(0) instanceof double[] first
                        ? first.length
                        : Math.max(1, scope.columnNames().size())];
        // Unequal coordinates, so that no ordinary matrix sends the row to 0.
        Arrays.setAll(row, k -> size * Math.sqrt(k + Math.PI));
        return scope.type().cast(scope.type() == double[].class ? row : SparseVector.fromDense(row));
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
}
