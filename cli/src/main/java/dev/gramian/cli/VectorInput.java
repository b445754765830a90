package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.Variable;
import dev.gramian.verification.Verifier;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Columns of numbers and categories, with missing values. */
record VectorInput(Schema schema) implements Input<double[]> {
    @Override
    public int columnCount() {
        return schema.variables().size();
    }

    @Override
    public List<double[]> read(Table table) {
        return schema.rows(table);
    }

    @Override
    public void count(List<double[]> raw, Gaps gaps) {
        gaps.count(schema.variables(), raw);
    }

    @Override
    public void warn(Table table, Terminal terminal) {
        schema.variables().stream()
                .filter(Variable::isCategory)
                .forEach(variable -> terminal.warnOfLookAlikes(table.column(variable.name())));
        // A lone column that counts up is more likely a time.
        schema.variables().stream()
                .filter(variable ->
                        columnCount() > 1 && table.column(variable.name()).looksLikeIdentifier())
                .forEach(variable -> terminal.warn("Column '" + variable.name()
                        + "' looks like a row identifier. If it is, leave it out with --ignore."));
    }

    /** Returns the name of the column behind each prepared coordinate. */
    List<String> sourceNames() {
        return schema.variables().stream()
                .flatMap(variable ->
                        Collections.nCopies(Math.max(1, variable.levels().size()), variable.name()).stream())
                .toList();
    }

    /** Returns a name for each prepared coordinate: a number's column, or a category's column and level. */
    List<String> coordinateNames() {
        return schema.variables().stream()
                .flatMap(variable -> variable.isCategory()
                        ? variable.levels().stream().map(level -> variable.name() + "=" + level)
                        : Stream.of(variable.name()))
                .toList();
    }

    @Override
    public InputOptions.Scale defaultScale(String expression) {
        return Defaults.scale(expression, sourceNames());
    }

    @Override
    public boolean takesLengthFromData(String expression) {
        return Defaults.takesLengthFromData(expression, sourceNames());
    }

    @Override
    public Encoder fitPreparation(List<? extends double[]> raw, InputOptions.Scale scale) {
        return scale == InputOptions.Scale.STANDARD
                ? Encoder.fitStandardizing(schema.variables(), raw)
                : Encoder.fit(schema.variables(), raw);
    }

    @Override
    public Similarity<double[]> parse(String expression, List<double[]> rows, List<?> classes) {
        return parse(expression, sourceNames(), rows, classes);
    }

    static Similarity<double[]> parse(String expression, List<String> columns, List<double[]> rows, List<?> classes) {
        return Defaults.CATALOGUE
                .parser(double[].class)
                .withColumnNames(columns)
                .withRows(rows)
                .withLabels(classes)
                .parse(expression);
    }

    @Override
    public Verifier<double[]> verifier(List<double[]> prepared) {
        return Verifier.overVectors(prepared.get(0).length);
    }
}
