package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.Spelling;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds numbers in a notation that wasn't read, such as {@code 5%}, which would otherwise pass for categories. */
final class FormattedNumbers {
    private static final Pattern WITH_UNIT = Pattern.compile("-?\\d[\\d.,]{0,30}\\h?[\\p{L}°/²³]{1,6}");

    /** A few values with units, such as 1st or 10mg, are ordinary levels. */
    private static final int MOST_LEVELS_WITH_UNITS = 12;

    private FormattedNumbers() {}

    static void refuse(Column column) {
        List<String> levels = column.levels();
        boolean many = levels.size() > MOST_LEVELS_WITH_UNITS;
        Set<String> forms = levels.stream()
                .filter(level -> Spelling.isFormattedNumber(level)
                        || (many && WITH_UNIT.matcher(level).matches()))
                .collect(Collectors.toSet());
        int[] formatted = IntStream.range(0, forms.isEmpty() ? 0 : column.size())
                .filter(row -> !column.isNumber(row) && forms.contains(column.text(row)))
                .toArray();
        if (formatted.length > 0
                && 2 * (formatted.length + column.numberCount()) >= column.size() - column.missingCount()) {
            throw new InvalidInputException(
                    column.place(formatted[0]) + ": '" + column.text(formatted[0])
                            + "' isn't a plain number. Write it as one, give the decimal mark (TableFormat.withDecimalMark), or take the column as categories (Schema.infer's categorical).");
        }
    }
}
