package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.io.Table;
import dev.gramian.io.internal.TextType;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One column of strings or trees.
 *
 * @param streamed whether only some of the rows will be prepared at a time
 */
public record TextInput<T>(String column, TextType<T> type, boolean streamed) implements Input<T> {
    public TextInput(String column, TextType<T> type) {
        this(column, type, false);
    }

    @Override
    public Input<T> approximated() {
        return new TextInput<>(column, type, true);
    }

    /** A kernel that counts substrings refuses rows that can't be indexed together, which streamed rows needn't be. */
    @Override
    public Similarity<T> parse(String expression, List<T> rows, List<?> classes) {
        try {
            return Input.super.parse(expression, rows, classes);
        } catch (TooLargeException e) {
            if (!streamed || rows.size() <= Defaults.FEATURES) {
                throw e;
            }
            int[] some = Defaults.thinned(rows.size(), Defaults.FEATURES);
            return Input.super.parse(
                    expression, IntStream.of(some).mapToObj(rows::get).toList(), List.of());
        }
    }

    @Override
    public int columnCount() {
        return 1;
    }

    @Override
    public List<T> read(Table table) {
        return table.column(column).parse(type::parse);
    }

    @Override
    public UnaryOperator<T> fitPreparation(List<? extends T> raw, InputOptions.Scale scale) {
        return UnaryOperator.identity();
    }

    @Override
    public KernelParser<T> parser() {
        return Defaults.CATALOGUE.parser(type.type());
    }
}
