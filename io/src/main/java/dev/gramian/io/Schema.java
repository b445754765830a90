package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.variable.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which columns of a table are a machine's inputs, and whether each holds numbers or categories. It reads any table
 * with those columns into the rows that {@link Variable} describes. Instances are immutable.
 */
public final class Schema {
    /** With fewer cells than this, all of them different is no sign of free text or of an identifier. */
    private static final int FEWEST_TO_JUDGE = 20;

    private static final double NEARLY_ALL = 0.9;

    private final List<Variable> variables;

    private Schema(List<Variable> variables) {
        this.variables = List.copyOf(variables);
    }

    /**
     * {@return the schema with given variables}
     *
     * @param variables each named as its column is
     */
    public static Schema of(List<Variable> variables) {
        return new Schema(variables);
    }

    /**
     * {@return the schema of some training columns} A column holds numbers if at least half of its values are numbers,
     * and categories otherwise.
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
        return new Schema(columns.stream()
                .map(table::column)
                .map(column -> variable(column, column.isCategorical() || declared.contains(column)))
                .toList());
    }

    private static Variable variable(Column column, boolean categorical) {
        int known = column.size() - column.missingCount();
        if (known == 0) {
            throw new InvalidInputException(
                    column.place() + " has no values. Leave it out (of Schema.infer's columns).");
        }
        if (!categorical && column.numberCount() < known) {
            FormattedNumbers.refuse(column);
        }
        if (!categorical && 2 * column.numberCount() >= known) {
            return Variable.number(column.name());
        }
        List<String> levels = column.levels();
        if (!categorical && known >= FEWEST_TO_JUDGE && levels.size() > NEARLY_ALL * known) {
            throw new InvalidInputException(
                    column.place() + " is text with " + Numbers.count(levels.size(), "different value") + " in "
                            + Numbers.count(known, "cell")
                            + ", so it is no category. Leave it out (of Schema.infer's columns), or learn from it alone with a string kernel such as spectrum(length=3).");
        }
        return Variable.category(column.name(), levels);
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
        return table.transpose(
                variables.stream().map(variable -> values(variable, table)).toArray(double[][]::new));
    }

    /**
     * {@return sentences on what {@link #rows} takes for granted in a table} That is each value which is taken for a level
     * that it only looks like.
     *
     * @param table any table with the columns
     */
    public List<String> warnings(Table table) {
        List<String> warnings = new ArrayList<>();
        for (Variable variable : variables) {
            if (variable.isCategory()) {
                Column column = table.column(variable.name());
                String taken = column.lookAlikes(new LevelIndex(variable.levels())).entrySet().stream()
                        .map(each -> "'" + each.getKey() + "' for '"
                                + variable.levels().get(each.getValue()) + "'")
                        .collect(Collectors.joining(", "));
                if (!taken.isEmpty()) {
                    warnings.add(column.place() + ": took " + Values.brief(taken) + ".");
                }
            }
        }
        return warnings;
    }

    private static double[] values(Variable variable, Table table) {
        Column column = table.column(variable.name());
        return variable.isCategory() ? column.codes(new LevelIndex(variable.levels())) : column.numbersOrMissing();
    }

    @Override
    public String toString() {
        return variables.toString();
    }
}
