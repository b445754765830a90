package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.io.Table;
import dev.gramian.kernels.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One column of strings or trees. */
public record TextInput<T>(String column, Class<T> type, Function<String, T> reader) implements Input<T> {
    /** Returns the reader of a column, if the type is one that text stands for. */
    public static Optional<Input<?>> of(Class<?> type, String column) {
        if (type == String.class) {
            return Optional.of(new TextInput<>(column, String.class, Function.identity()));
        }
        return type == Tree.class ? Optional.of(new TextInput<>(column, Tree.class, Tree::parse)) : Optional.empty();
    }

    @Override
    public int columnCount() {
        return 1;
    }

    @Override
    public List<T> read(Table table) {
        return table.column(column).parse(reader);
    }

    @Override
    public UnaryOperator<T> fitPreparation(List<? extends T> raw, InputOptions.Scale scale) {
        return UnaryOperator.identity();
    }

    @Override
    public KernelParser<T> parser() {
        return Defaults.CATALOGUE.parser(type);
    }
}
