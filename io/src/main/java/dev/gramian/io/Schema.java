package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.variable.Variable;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a table are a machine's inputs, and whether each holds numbers, times or categories. It reads any table
 * with those columns into the rows that {@link Variable} describes. Instances are immutable.
 */
public final class Schema {

    private final List<Variable> variables;

    private final Conventions conventions;

    /** The least and then the greatest value of each variable, or nothing. */
    private final double[][] ranges;

    private volatile @Nullable NamedValues named;

    private Schema(List<Variable> variables, Conventions conventions, double[][] ranges) {
        this.ranges = ranges;
        this.conventions = conventions;
        this.variables = List.copyOf(variables);
    }

    /**
     * {@return the schema with given variables}
     *
     * @param variables each named as its column is
     */
    public static Schema of(List<Variable> variables) {
        return new Schema(variables, Conventions.NONE, new double[0][]);
    }

    /**
     * {@return the schema of some training columns} A column holds numbers if at least half of its values are numbers,
     * times in years if most are dates, and categories otherwise. A type that the file declares comes first.
     *
     * @param table the training rows
     * @param columns the inputs, in order
     * @throws InvalidInputException if a column is missing or has no values, or is text that is nearly all different
     */
    public static Schema infer(Table table, List<String> columns) {
        return infer(table, columns, List.of());
    }

    /**
     * {@return the schema of some training columns, of which some hold categories whatever they look like}
     *
     * @param table the training rows
     * @param columns the inputs, in order
     * @param categorical those that hold categories
     * @throws InvalidInputException as {@link #infer(Table, List)} does
     */
    public static Schema infer(Table table, List<String> columns, List<String> categorical) {
        Set<Column> declared = categorical.stream().map(table::column).collect(Collectors.toSet());
        List<Column> inputs = columns.stream()
                .map(table::column)
                .map(column -> declared.contains(column) ? column.asCategorical() : column)
                .toList();
        List<Variable> variables = ColumnTypes.infer(inputs);
        Conventions given = inputs.isEmpty() ? Conventions.NONE : inputs.get(0).conventions();
        boolean dated =
                variables.stream().anyMatch(variable -> variable.timeUnit().isPresent());
        Conventions conventions =
                dated ? table.dateOrder().map(given::withDateOrder).orElse(given) : given;
        double[][] ranges = new double[2][inputs.size()];
        for (int v = 0; v < inputs.size(); v++) {
            Column column = inputs.get(v).under(conventions);
            double[] values = variables.get(v).timeUnit().isPresent()
                    ? TimeColumns.values(column, variables.get(v))
                    : column.numbersOrNaN();
            ranges[0][v] = ranges[1][v] = Double.NaN;
            for (int row = 0; row < column.size() && !variables.get(v).isCategory(); row++) {
                widen(ranges, v, values[row]);
            }
        }
        return new Schema(variables, conventions, ranges);
    }

    private static void widen(double[][] ranges, int v, double value) {
        if (!Double.isNaN(value)) {
            ranges[0][v] = ranges[0][v] <= value ? ranges[0][v] : value;
            ranges[1][v] = ranges[1][v] >= value ? ranges[1][v] : value;
        }
    }

    /**
     * {@return this schema with the ranges of some training rows} A predictor judges by them how far out a row is.
     *
     * @param rows rows of its variables
     * @throws InvalidInputException if one has another length
     */
    public Schema withRanges(List<double[]> rows) {
        double[][] found = new double[2][variables.size()];
        Stream.of(found).forEach(bound -> Arrays.fill(bound, Double.NaN));
        for (double[] row : rows) {
            Require.sameLength(row.length, variables.size());
            IntStream.range(0, row.length)
                    .filter(v -> !variables.get(v).isCategory())
                    .forEach(v -> widen(found, v, row[v]));
        }
        return new Schema(variables, conventions, found);
    }

    /**
     * {@return two rows, of each variable's least and greatest value in training, or none if they aren't known} A category's are
     * NaN. An inferred schema has its table's.
     */
    public List<double[]> ranges() {
        return Stream.of(ranges).map(double[]::clone).toList();
    }

    /**
     * {@return this schema with another unit for all its times}
     *
     * @param unit one that {@link Variable#time} takes
     */
    public Schema withTimeUnit(ChronoUnit unit) {
        List<Variable> changed = new ArrayList<>(variables);
        List<double[]> scaled = ranges();
        for (int v = 0; v < changed.size(); v++) {
            Variable old = variables.get(v);
            if (old.timeUnit().isPresent()) {
                changed.set(v, Variable.time(old.name(), unit));
                for (double[] bound : scaled) {
                    bound[v] =
                            Double.isNaN(bound[v]) ? bound[v] : changed.get(v).valueAt(old.timeAt(bound[v]));
                }
            }
        }
        return new Schema(changed, conventions, scaled.toArray(new double[0][]));
    }

    /**
     * {@return this schema with an order of day and month} It holds for any table whose format gives none.
     *
     * @param order the order
     */
    public Schema withDateOrder(DateOrder order) {
        return new Schema(variables, conventions.withDateOrder(order), ranges);
    }

    /** {@return its order of day and month, if it has one} An inferred schema has its table's. */
    public Optional<DateOrder> dateOrder() {
        return Optional.ofNullable(conventions.dateOrder());
    }

    /**
     * {@return this schema with its own words for a missing value} They hold for any table whose format names none.
     *
     * @param words as {@link TableFormat#withMissingWords} takes them
     */
    public Schema withMissingWords(List<String> words) {
        return new Schema(variables, conventions.withMissing(words), ranges);
    }

    /** {@return its words for a missing value, unless they are the usual ones} An inferred schema has its table's. */
    public Optional<List<String>> missingWords() {
        return Optional.ofNullable(conventions.missing());
    }

    /** {@return the variables, in the order of a row's values} */
    public List<Variable> variables() {
        return variables;
    }

    /**
     * {@return a table's rows} Columns are matched by name, and any others are left out. A missing value is NaN, and a
     * category that is none of the levels is {@link Variable#OTHER}.
     *
     * @param table any table with the columns
     * @throws InvalidInputException if a column is missing, or one of numbers has a word in it
     */
    public List<double[]> rows(Table table) {
        Map<String, String> served = new HashMap<>();
        for (Variable variable : variables) {
            String name = table.hasColumn(variable.name())
                    ? table.column(variable.name()).name()
                    : variable.name();
            String other = served.putIfAbsent(name, variable.name());
            if (other != null && !other.equals(variable.name())) {
                throw new InvalidInputException(table.source() + " has one column '" + name + "' for both '" + other
                        + "' and '" + variable.name() + "'.");
            }
        }
        return table.transpose(ColumnFaults.map(
                        variables,
                        Variable::name,
                        variable -> ColumnTypes.values(column(variable, table), variable),
                        false)
                .toArray(new double[0][]));
    }

    /**
     * {@return the row of some named values} A key is a variable's name or, failing that, has its letters and digits in any
     * case. Other keys are ignored.
     *
     * @param values a {@code Number} for a number; a date or a time of {@code java.time}, or its text, for a time; anything, by its
     *     text, for a category; and null, NaN or an empty optional for a missing value
     * @throws InvalidInputException if a variable has no key, or its value is of the wrong type
     */
    public double[] row(Map<String, ?> values) {
        NamedValues reader = named;
        if (reader == null) {
            reader = new NamedValues(variables, conventions);
            named = reader;
        }
        return reader.row(values);
    }

    /**
     * {@return sentences on what {@link #rows} takes for granted in a table} That is each value which is taken for a level
     * that it only looks like, and the century of a year of two digits.
     *
     * @param table any table with the columns
     */
    public List<String> warnings(Table table) {
        List<String> warnings = new ArrayList<>();
        for (Variable variable : variables) {
            if (variable.isCategory()) {
                Column column = column(variable, table);
                String taken = column.lookAlikes(new LevelIndex(variable.levels())).entrySet().stream()
                        .map(each -> "'" + each.getKey() + "' for '"
                                + variable.levels().get(each.getValue()) + "'")
                        .collect(Collectors.joining(", "));
                if (!taken.isEmpty()) {
                    warnings.add(column.place() + ": took " + Values.brief(taken) + ".");
                }
            } else if (variable.timeUnit().isPresent()) {
                TimeColumns.shortYears(column(variable, table), variable).ifPresent(warnings::add);
            }
        }
        return warnings;
    }

    private Column column(Variable variable, Table table) {
        return table.column(variable.name()).under(conventions);
    }

    @Override
    public String toString() {
        return variables.toString();
    }
}
