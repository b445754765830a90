package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.check.Values;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.Variable;
import dev.gramian.verification.Verifier;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    public List<String> notes(List<double[]> raw) {
        int[] missing = new int[columnCount()];
        int[] unseen = new int[columnCount()];
        for (double[] row : raw) {
            for (int v = 0; v < row.length; v++) {
                missing[v] += Double.isNaN(row[v]) ? 1 : 0;
                unseen[v] +=
                        row[v] == Variable.OTHER && schema.variables().get(v).isCategory() ? 1 : 0;
            }
        }
        return Stream.of(note(missing, "missing value"), note(unseen, "unseen category value"))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> note(int[] counts, String noun) {
        String places = IntStream.range(0, counts.length)
                .filter(v -> counts[v] > 0)
                .mapToObj(v -> schema.variables().get(v).name() + " " + counts[v])
                .collect(Collectors.joining(", "));
        return places.isEmpty()
                ? Optional.empty()
                : Optional.of(Numbers.count(IntStream.of(counts).sum(), noun) + " (" + Values.brief(places) + ")");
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
