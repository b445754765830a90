package dev.gramian.machines.internal;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks rows of numbers, categories and missing values against their variables. */
public final class MixedRows {
    private MixedRows() {}

    /** Returns the given variables or, if there are none, numbers named {@code x0}, {@code x1} and so on. */
    public static List<Variable> orNumbers(List<Variable> variables, double @Nullable [] first) {
        if (!variables.isEmpty()) {
            return variables;
        }
        int length = RowErrors.located("Row", 0, first, row -> Require.atLeast("The number of values", row.length, 1));
        return IntStream.range(0, length)
                .mapToObj(v -> Variable.number("x" + v))
                .toList();
    }

    /** Returns the rows themselves, once each has been checked. */
    public static double[][] checked(List<Variable> variables, List<? extends double[]> rows) {
        double[][] all = rows.toArray(new double[0][]);
        for (int i = 0; i < all.length; i++) {
            all[i] = RowErrors.located("Row", i, all[i], row -> checked(variables, row));
        }
        return all;
    }

    public static double[] checked(List<Variable> variables, double[] row) {
        if (row.length != variables.size()) {
            throw new InvalidInputException("The row has " + Numbers.count(row.length, "value") + ", but there "
                    + (variables.size() == 1 ? "is " : "are ") + Numbers.count(variables.size(), "variable") + ".");
        }
        for (int v = 0; v < row.length; v++) {
            Variable variable = variables.get(v);
            double value = row[v];
            int levels = variable.levels().size();
            if (levels == 0 ? Double.isInfinite(value) : !(Double.isNaN(value) || isLevel(value, levels))) {
                throw new InvalidInputException(
                        "'" + variable.name() + "' is " + Numbers.exact(value) + ", but must be "
                                + (levels == 0 ? "finite" : "a level from 0 to " + (levels - 1) + ", or -1 for another")
                                + ", or NaN if it is missing.");
            }
        }
        return row;
    }

    private static boolean isLevel(double value, int levels) {
        return value == (int) value && value >= Variable.OTHER && value < levels;
    }
}
