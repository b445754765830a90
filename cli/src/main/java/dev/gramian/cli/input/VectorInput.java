package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Terminal;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.io.Column;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.variable.Variable;
import dev.gramian.verification.Verifier;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Columns of numbers and categories, with missing values. */
public record VectorInput(Schema schema) implements Input<double[]> {
    @Override
    public int columnCount() {
        return schema.variables().size();
    }

    @Override
    public List<double[]> read(Table table) {
        return schema.rows(table);
    }

    @Override
    public void count(List<double[]> raw, MissingValueCounts gaps) {
        gaps.count(schema.variables(), raw);
    }

    @Override
    public void warn(Table table, Terminal terminal) {
        schema.variables().stream()
                .filter(Variable::isCategory)
                .flatMap(variable -> ColumnWarnings.lookAlikes(variable.name(), variable.levels()).stream())
                .forEach(terminal::warn);
        // A lone column that counts up is more likely a time.
        schema.variables().stream()
                .filter(variable -> columnCount() > 1)
                .flatMap(variable -> ColumnWarnings.identifier(table.column(variable.name())).stream())
                .forEach(terminal::warn);
    }

    /** Returns the same columns, with each category's levels extended by those of another table. */
    public VectorInput withLevelsOf(Table table) {
        return new VectorInput(Schema.of(schema.variables().stream()
                .map(variable -> variable.isCategory() ? extended(variable, table) : variable)
                .toList()));
    }

    private static Variable extended(Variable category, Table table) {
        Column column = table.column(category.name());
        if (column.missingCount() == column.size()) {
            return category;
        }
        List<String> name = List.of(category.name());
        List<String> more = Schema.infer(table, name, name).variables().get(0).levels();
        return Variable.category(
                category.name(),
                Stream.concat(category.levels().stream(), more.stream())
                        .distinct()
                        .toList());
    }

    /** Returns the name of the column behind each prepared coordinate. */
    public List<String> sourceNames() {
        return schema.variables().stream()
                .flatMap(variable ->
                        Collections.nCopies(Math.max(1, variable.levels().size()), variable.name()).stream())
                .toList();
    }

    /** Returns a name for each prepared coordinate: a number's column, or a category's column and level. */
    public List<String> coordinateNames() {
        return schema.variables().stream()
                .flatMap(variable -> variable.isCategory()
                        ? variable.levels().stream().map(level -> variable.name() + "=" + level)
                        : Stream.of(variable.name()))
                .toList();
    }

    @Override
    public Encoder fitPreparation(List<? extends double[]> raw, InputOptions.Scale scale) {
        return scale == InputOptions.Scale.STANDARD
                ? Encoder.fitStandardizing(schema.variables(), raw)
                : Encoder.fit(schema.variables(), raw);
    }

    @Override
    public KernelParser<double[]> parser() {
        return Defaults.CATALOGUE.parser(double[].class).withColumnNames(sourceNames());
    }

    @Override
    public Verifier<double[]> verifier(List<double[]> prepared) {
        return Verifier.overVectors(prepared.get(0).length);
    }
}
