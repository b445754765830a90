package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.io.Table;
import dev.gramian.verification.Verifier;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One column of strings or trees. */
record TextInput<T>(String column, Class<T> type, Function<String, T> reader) implements Input<T> {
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
    public Similarity<T> parse(String expression, List<T> rows, List<?> classes) {
        return Defaults.CATALOGUE.parser(type).withRows(rows).parse(expression);
    }

    @Override
    public Verifier<T> verifier(List<T> prepared) {
        return Verifier.overSample(prepared);
    }
}
