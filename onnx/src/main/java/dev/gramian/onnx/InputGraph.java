package dev.gramian.onnx;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.io.Schema;
import dev.gramian.io.internal.SavedPart;
import dev.gramian.io.internal.Spelling;
import dev.gramian.machines.variable.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds a model's inputs, and their preparation. A raw row has a category's index, and NaN for a missing value. */
final class InputGraph {
    private static final int MISSING_CODE = -2;

    private InputGraph() {}

    /** Gives the graph an input for each column, and returns the raw rows. */
    static Rows columns(Graph graph, Schema schema) {
        List<String> missing = schema.missingWords().orElseGet(Spelling::usualMissing);
        List<String> names = schema.variables().stream()
                .map(variable ->
                        graph.input(variable.name(), variable.isCategory() ? Graph.STRING : Graph.DOUBLE, Graph.ROWS))
                .toList();
        List<String> columns = IntStream.range(0, names.size())
                .mapToObj(v -> column(graph, names.get(v), schema.variables().get(v), missing))
                .toList();
        return new Rows(graph.concat(columns), columns.size());
    }

    private static String column(Graph graph, String input, Variable variable, List<String> missing) {
        String column = graph.reshape(input, -1, 1);
        if (variable.timeUnit().isPresent()) {
            return graph.op("Div", column, graph.scalar((double)
                    variable.timeUnit().get().getDuration().toSeconds()));
        }
        if (!variable.isCategory()) {
            return missing.stream()
                    .filter(word -> word.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"))
                    .reduce(column, (values, code) -> without(graph, values, Double.parseDouble(code)));
        }
        Map<String, Integer> codes = new LinkedHashMap<>();
        variable.levels().forEach(level -> codes.put(level, codes.size()));
        Stream.concat(Stream.of(""), missing.stream()).forEach(word -> codes.putIfAbsent(word, MISSING_CODE));
        Map<String, Object> table = Map.of(
                "keys_strings",
                List.copyOf(codes.keySet()),
                "values_int64s",
                List.copyOf(codes.values()),
                "default_int64",
                Variable.OTHER);
        return without(graph, graph.toDouble(graph.op("LabelEncoder", table, column)), MISSING_CODE);
    }

    private static String without(Graph graph, String values, double code) {
        return graph.op("Where", graph.op("Equal", values, graph.scalar(code)), graph.scalar(Double.NaN), values);
    }

    static Rows prepare(Graph graph, SavedPart preparation, Rows raw) {
        Archive entries = preparation.entries();
        return switch (preparation.kind()) {
            case "identity" -> raw;
            case "standardizer" ->
                standardised(graph, raw.value(), entries.doubles("means"), entries.doubles("scales"));
            case "encoder", "sparse-encoder" ->
                standardised(graph, encoded(graph, entries, raw), entries.doubles("shifts"), entries.doubles("scales"));
            default ->
                throw Unsupported.part("a preparation that exists only as code", "It covers Encoder and Standardizer.");
        };
    }

    private static Rows standardised(Graph graph, String values, double[] means, double[] scales) {
        return new Rows(graph.op("Div", graph.op("Sub", values, graph.row(means)), graph.row(scales)), means.length);
    }

    private static String encoded(Graph graph, Archive encoder, Rows raw) {
        List<Variable> variables = encoder.list("variables", Variable.class);
        IntStream sources = IntStream.range(0, variables.size())
                .flatMap(v -> IntStream.generate(() -> v)
                        .limit(Math.max(1, variables.get(v).levels().size())));
        String levels = graph.row(variables.stream()
                .flatMapToDouble(variable -> variable.isCategory()
                        ? IntStream.range(0, variable.levels().size()).asDoubleStream()
                        : DoubleStream.of(-1))
                .toArray());
        String values = graph.pick(raw.value(), sources);
        String isCategory = graph.op("Greater", levels, graph.scalar(-1));
        String unknown = graph.op(
                "Or",
                graph.op("IsNaN", values),
                graph.op("And", isCategory, graph.op("Less", values, graph.scalar(0))));
        String known = graph.op("Where", isCategory, graph.toDouble(graph.op("Equal", values, levels)), values);
        return graph.op("Where", unknown, graph.row(encoder.doubles("fills")), known);
    }
}
