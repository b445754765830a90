package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.WrittenTime;
import dev.gramian.machines.variable.Variable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and reads columns of dates and times. */
final class TimeColumns {
    private static final int ROWS_TO_JUDGE = 200;

    private static final int MOST_LEVELS = 12;
    private static final Pattern CODE = Pattern.compile("([a-zA-Z]++|\\d\\d[-.]\\d\\d)[-.]\\d\\d");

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
        List<String> others =
                some.stream().filter(text -> WrittenTime.parse(text).isEmpty()).toList();
        if (2 * others.size() >= count || some.stream().allMatch(TimeColumns::isSeason)) {
            return false;
        }
        // A few values are the levels of a category if a word is among them, or if codes are written as they are.
        return column.conventions().dateOrder() != null
                || some.stream().distinct().count() > MOST_LEVELS
                || (others.stream().allMatch(text -> text.charAt(0) <= '9')
                        && !some.stream().allMatch(CODE.asMatchPredicate()));
    }

    /** A run of two years, such as 2009-10, looks like a month. */
    private static boolean isSeason(String text) {
        return text.matches("\\d{4}[-/]\\d\\d")
                && (Integer.parseInt(text, 2, 4, 10) + 1) % 100 == Integer.parseInt(text, 5, 7, 10);
    }

    /**
     * Returns the only order that fits a column's dates, up to any that fits none. Most dates of six digits can be read year
     * first, so that order is a rival only if it brings them closer together.
     */
    static Optional<DateOrder> order(Column column) {
        List<DateOrder> fitting = List.of(DateOrder.values());
        List<WrittenTime> seen = new ArrayList<>();
        for (int row = 0; row < column.size() && fitting.size() > 1; row++) {
            WrittenTime time = column.isGap(row)
                    ? null
                    : WrittenTime.parse(column.text(row)).orElse(null);
            if (time != null
                    && time.unambiguous().isPresent()
                    && time.yearFirst() != null
                    && time.dayFirst() != null
                    && !time.shortYear()) {
                return Optional.empty();
            }
            List<DateOrder> left = fitting.stream()
                    .filter(order -> time == null || reading(time, order).isPresent())
                    .toList();
            if (time != null && !left.isEmpty()) {
                fitting = left;
                seen.add(time);
            }
        }
        if (fitting.size() == 2
                && fitting.get(1) == DateOrder.YEAR_FIRST
                && span(seen, fitting.get(0)) <= span(seen, DateOrder.YEAR_FIRST)) {
            return Optional.of(fitting.get(0));
        }
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private static long span(List<WrittenTime> times, DateOrder order) {
        LongSummaryStatistics seconds = times.stream()
                .flatMap(time -> reading(time, order).stream())
                .mapToLong(Instant::getEpochSecond)
                .summaryStatistics();
        return seconds.getMax() - seconds.getMin();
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
                                ? "can be read in more than one order, and no date that has been read settles which. Give"
                                : "can't be " + order
                                        + ", as the other dates are, or were in training. Mend it, or give")
                        + " the order of the dates (TableFormat.withDateOrder)."));
    }

    static Optional<Instant> reading(WrittenTime time, @Nullable DateOrder order) {
        return order == null
                ? time.unambiguous()
                : Optional.ofNullable(
                        switch (order) {
                            case DAY_FIRST -> time.dayFirst();
                            case MONTH_FIRST -> time.monthFirst();
                            case YEAR_FIRST -> time.yearFirst();
                        });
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
