package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.WrittenTime;
import dev.gramian.machines.variable.Variable;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and reads columns of dates and times. */
final class TimeColumns {
    private static final int ROWS_TO_JUDGE = 200;

    private TimeColumns() {}

    /** Says whether most of a column's values are times. */
    static boolean holdsTimes(Column column) {
        if (column.isCategorical() || column.numberCount() == column.size()) {
            return false;
        }
        int[] known = IntStream.range(0, column.size())
                .filter(row -> !column.isGap(row))
                .toArray();
        int count = Math.min(known.length, ROWS_TO_JUDGE);
        List<String> some = IntStream.range(0, count)
                .mapToObj(k -> column.text(known[(int) ((long) k * known.length / count)]))
                .toList();
        return 2
                                * some.stream()
                                        .filter(text -> WrittenTime.parse(text).isPresent())
                                        .count()
                        > count
                && !some.stream().allMatch(TimeColumns::isSeason);
    }

    /** A run of two years, such as 2009-10, looks like a month. */
    private static boolean isSeason(String text) {
        return text.matches("\\d{4}[-/]\\d\\d")
                && (Integer.parseInt(text, 2, 4, 10) + 1) % 100 == Integer.parseInt(text, 5, 7, 10);
    }

    /** Returns the order of the first date in a column that can be read in only one. */
    static Optional<DateOrder> order(Column column) {
        return IntStream.range(0, column.size())
                .filter(row -> !column.isGap(row))
                .mapToObj(column::text)
                .takeWhile(text -> !text.matches("\\d{4}.*"))
                .flatMap(text -> WrittenTime.parse(text).stream())
                .filter(time -> time.dayFirst() == null || time.monthFirst() == null)
                .map(time -> time.dayFirst() == null ? DateOrder.MONTH_FIRST : DateOrder.DAY_FIRST)
                .findFirst();
    }

    /** Returns a column's times as a variable's values, with NaN for a missing one. */
    static double[] values(Column column, Variable variable) {
        DateOrder given = column.conventions().dateOrder();
        DateOrder order = given != null ? given : order(column).orElse(null);
        double[] values = new double[column.size()];
        String previous = "";
        for (int row = 0; row < values.length; row++) {
            String text = column.text(row);
            values[row] = column.isGap(row)
                    ? Double.NaN
                    : text.equals(previous) ? values[row - 1] : variable.valueAt(time(column, row, order));
            previous = text;
        }
        return values;
    }

    private static Instant time(Column column, int row, @Nullable DateOrder order) {
        Supplier<String> cell = () -> column.place(row) + ": '" + Values.brief(column.text(row)) + "' ";
        WrittenTime time = WrittenTime.parse(column.text(row))
                .orElseThrow(
                        () -> new InvalidInputException(
                                cell.get()
                                        + "isn't a date such as 2024-03-31. Mend it, call it missing (TableFormat.withMissingWords), or train on the column as categories (Schema.infer's categorical)."));
        return reading(time, order)
                .orElseThrow(() -> new InvalidInputException(cell.get()
                        + (order == null
                                ? "may have its day or its month first, and no other date settles it. Give"
                                : "can't be " + order
                                        + ", as the other dates are, or were in training. Mend it, or give")
                        + " the order of the dates (TableFormat.withDateOrder)."));
    }

    static Optional<Instant> reading(WrittenTime time, @Nullable DateOrder order) {
        return order == null
                ? time.unambiguous()
                : Optional.ofNullable(order == DateOrder.DAY_FIRST ? time.dayFirst() : time.monthFirst());
    }

    /** Returns a warning if the first date's year has two digits, with an example of how it was read. */
    static Optional<String> shortYears(Column column, Variable variable) {
        return IntStream.range(0, column.size())
                .filter(row -> !column.isGap(row))
                .limit(1)
                .filter(row -> WrittenTime.parse(column.text(row))
                        .filter(WrittenTime::shortYear)
                        .isPresent())
                .mapToObj(row -> column.place() + " has years of two digits, taken as " + WrittenTime.FIRST_SHORT_YEAR
                        + " to " + (WrittenTime.FIRST_SHORT_YEAR + 99) + ": '" + column.text(row) + "' is "
                        + variable.format(values(column, variable)[row]) + ".")
                .findFirst();
    }
}
