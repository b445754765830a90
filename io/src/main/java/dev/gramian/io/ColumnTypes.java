package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.Spelling;
import dev.gramian.machines.internal.Identifiers;
import dev.gramian.machines.variable.Variable;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;

/** Decides what training columns hold, and reads columns as that. */
final class ColumnTypes {

    private ColumnTypes() {}

    static List<Variable> infer(List<Column> columns) {
        try {
            return columns.stream().map(ColumnTypes::variable).toList();
        } catch (InvalidInputException first) {
            // A word among numbers is a fault only when the rows are read, but is worth knowing of now.
            ColumnFaults.map(columns, Column::name, column -> values(column, variable(column)), true);
            throw first;
        }
    }

    static double[] values(Column column, Variable variable) {
        return variable.isCategory()
                ? column.codes(new LevelIndex(variable.levels()))
                : variable.timeUnit().isPresent() ? TimeColumns.values(column, variable) : column.numbersOrMissing();
    }

    private static Variable variable(Column column) {
        int known = column.size() - column.missingCount();
        if (known == 0) {
            throw new InvalidInputException(
                    column.place() + " has no values. Leave it out (of Schema.infer's columns).");
        }
        if (column.isCategorical()) {
            return Variable.category(column.name(), column.levels());
        }
        if (column.holdsTimes()) {
            return Variable.time(column.name(), ChronoUnit.YEARS);
        }
        if (column.declared() != Column.Declared.TEXT && holdsNumbers(column, known)) {
            return Variable.number(column.name());
        }
        List<String> levels = column.levels();
        if (Identifiers.areLevels(levels.size(), known)) {
            throw new InvalidInputException(
                    column.place() + " is text with " + Numbers.count(levels.size(), "different value") + " in "
                            + Numbers.count(known, "cell")
                            + ", so it is no category. Leave it out (of Schema.infer's columns), or learn from it alone with a string kernel such as spectrum(length=3).");
        }
        return Variable.category(column.name(), levels);
    }

    private static boolean holdsNumbers(Column column, int known) {
        int numbers = column.numberCount();
        if (numbers == known || column.declared() == Column.Declared.NUMBERS) {
            return true;
        }
        FormattedNumbers.refuse(column);
        // The usual words for a missing value don't count against numbers, even if the format has its own.
        long words = IntStream.range(0, numbers == 0 ? 0 : column.size())
                .filter(row -> !column.isNumber(row) && !column.isMissing(row) && !Spelling.isMissing(column.text(row)))
                .count();
        return numbers > 0 && numbers >= words;
    }
}
