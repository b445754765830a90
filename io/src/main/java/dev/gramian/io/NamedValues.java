package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.JavaValues;
import dev.gramian.io.internal.WrittenTime;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a program's named values into a row of some variables. It is thread-safe. */
final class NamedValues {
    private final Variable[] variables;
    private final String[] names;
    private final LevelIndex[] levels;
    private final Conventions conventions;
    private final double[] missingNumbers;
    private final boolean[] plain;
    private final boolean[] distinct;

    NamedValues(List<Variable> variables, Conventions conventions) {
        this.variables = variables.toArray(new Variable[0]);
        this.conventions = conventions;
        names = variables.stream().map(Variable::name).toArray(String[]::new);
        levels = variables.stream()
                .map(variable -> new LevelIndex(variable.levels()))
                .toArray(LevelIndex[]::new);
        missingNumbers = conventions.missingNumbers();
        plain = new boolean[variables.size()];
        distinct = new boolean[plain.length];
        Map<String, Long> uses =
                Stream.of(names).collect(Collectors.groupingBy(JavaValues::letters, Collectors.counting()));
        for (int v = 0; v < plain.length; v++) {
            distinct[v] = uses.getOrDefault(JavaValues.letters(names[v]), 1L) == 1;
            plain[v] = missingNumbers.length == 0
                    && !variables.get(v).isCategory()
                    && variables.get(v).timeUnit().isEmpty();
        }
    }

    double[] row(Map<String, ?> values) {

        double[] row = new double[variables.length];
        for (int v = 0; v < row.length; v++) {
            Object given = values.get(names[v]);
            // Most values are plain numbers, and are spared the tests for every other type.
            if (plain[v] && given instanceof Number number && Double.isFinite(number.doubleValue())) {
                row[v] = number.doubleValue();
                continue;
            }
            Object value = given != null ? JavaValues.present(given) : JavaValues.named(values, names[v], distinct[v]);
            row[v] = value == null || isMissing(value)
                    ? Double.NaN
                    : variables[v].isCategory()
                            ? level(v, value)
                            : variables[v].timeUnit().isPresent()
                                    ? time(variables[v], value)
                                    : number(variables[v], value);
        }
        return row;
    }

    private boolean isMissing(Object value) {
        if (value instanceof Number number) {
            for (double code : missingNumbers) {
                if (code == number.doubleValue()) {
                    return true;
                }
            }
        }
        return value instanceof CharSequence text
                && conventions.isMissing(text.toString().strip());
    }

    private double level(int v, Object value) {
        String text = JavaValues.text(value);
        return levels[v].code(text, levels[v].has(text) ? Double.NaN : Decimals.parse(text));
    }

    private static double number(Variable variable, Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw misfit(variable, value, "a finite Number");
    }

    /** JSON has no type for a time, so text will do, as will that of JDBC's classes. */
    private double time(Variable variable, Object value) {
        return variable.valueAt(
                JavaValues.time(value)
                        .or(() -> WrittenTime.parse(value.toString().strip())
                                .flatMap(time -> TimeColumns.reading(time, conventions.dateOrder())))
                        .orElseThrow(
                                () -> misfit(
                                        variable,
                                        value,
                                        "a date or a time of java.time, or text that can be read in only one order, such as 2024-03-31")));
    }

    private static InvalidInputException misfit(Variable variable, Object value, String wanted) {
        return new InvalidInputException("'" + variable.name() + "' must be " + wanted + ", but is the "
                + value.getClass().getSimpleName() + " '" + Values.brief(value.toString()) + "'.");
    }
}
