package dev.gramian.cli;

import dev.gramian.io.Table;
import dev.gramian.verification.Verifier;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One column of strings or trees. */
record TextInput<T>(String column, Class<T> type, Function<String, T> parse) implements Input<T> {
    @Override
    public int columnCount() {
        return 1;
    }

    @Override
    public List<T> read(Table table) {
        return table.column(column).parse(parse);
    }

    @Override
    public PreparedKernel<T> prepare(
            String expression, List<? extends T> raw, List<?> classes, InputOptions.Scale scale) {
        return new PreparedKernel<>(
                UnaryOperator.identity(),
                List.copyOf(raw),
                Defaults.CATALOGUE.parser(type).withRows(raw).parse(expression));
    }

    @Override
    public Verifier<T> verifier(List<T> prepared) {
        return Verifier.overSample(prepared);
    }
}
