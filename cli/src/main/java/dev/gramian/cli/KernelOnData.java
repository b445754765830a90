package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.verification.Verifier;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A kernel with the rows of a file, as the type of input that it takes: vectors, strings or trees.
 *
 * @param reader reads another file's rows in the same way
 * @param verifier covers every input of that kind
 */
record KernelOnData<T>(
        Similarity<T> similarity,
        List<String> columns,
        List<T> rows,
        Function<Table, List<T>> reader,
        Verifier<T> verifier,
        boolean tookLengthFromData) {
    private static final Pattern QUOTED_OR_NAME =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|\\w++");

    /** Returns the input type of the first string or tree kernel that an expression names, or else that of vectors. */
    static Class<?> inputType(String expression) {
        return QUOTED_OR_NAME
                .matcher(expression)
                .results()
                .flatMap(word -> Kernels.catalogue().find(word.group()).stream())
                .<Class<?>>map(CatalogueEntry::inputType)
                .filter(type -> type == String.class || type == Tree.class)
                .findFirst()
                .orElse(double[].class);
    }

    static KernelOnData<?> read(String expression, Table table, InputOptions options) {
        Class<?> type = inputType(expression);
        if (type == String.class) {
            return ofText(expression, table, options.textColumn(table), String.class, Function.identity());
        }
        if (type == Tree.class) {
            return ofText(expression, table, options.textColumn(table), Tree.class, Tree::parse);
        }
        List<String> columns = options.columns(table);
        PreparedKernel prepared = PreparedKernel.fit(
                expression,
                columns,
                table.vectors(columns),
                List.of(),
                options.scale().orElse(InputOptions.Scale.NONE));
        return new KernelOnData<>(
                prepared.similarity(),
                columns,
                prepared.rows(),
                other -> prepared.prepare(other.vectors(columns)),
                Verifier.overVectors(columns.size()),
                Defaults.takesLengthFromData(expression, columns));
    }

    private static <T> KernelOnData<T> ofText(
            String expression, Table table, String column, Class<T> type, Function<String, T> parse) {
        Function<Table, List<T>> reader = source -> source.column(column).parse(parse);
        List<T> rows = reader.apply(table);
        return new KernelOnData<>(
                Kernels.catalogue().parser(type).withRows(rows).parse(expression),
                List.of(),
                rows,
                reader,
                Verifier.overSample(rows),
                false);
    }
}
