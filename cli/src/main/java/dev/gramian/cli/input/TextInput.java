package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.io.Table;
import dev.gramian.io.TextType;
import java.util.List;
import java.util.function.UnaryOperator;

/** One column of strings or trees. */
public record TextInput<T>(String column, TextType<T> type) implements Input<T> {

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
