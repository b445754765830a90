package dev.gramian.cli.input;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.WrittenTime;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An axis of {@code --grid} whose values are dates or times, a step of the calendar apart. */
final class TimeRange {
    private static final Pattern STEP = Pattern.compile("(?i)([1-9]\\d{0,8})?\\s*([a-z]*)");
    private static final List<TemporalUnit> UNITS = List.of(
            ChronoUnit.YEARS,
            IsoFields.QUARTER_YEARS,
            ChronoUnit.MONTHS,
            ChronoUnit.WEEKS,
            ChronoUnit.DAYS,
            ChronoUnit.HOURS,
            ChronoUnit.MINUTES,
            ChronoUnit.SECONDS);

    private TimeRange() {}

    /** Returns the axis of a time, or of FROM:TO:STEP, if the text starts with a time. Times may have colons of their own. */
    static Optional<PredictionGrid.Axis> axis(String name, String text) {
        if (WrittenTime.parse(text).isPresent()) {
            return Optional.of(new PredictionGrid.Axis(name, 1, k -> text));
        }
        int last = text.lastIndexOf(':');
        for (int colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
            Optional<WrittenTime> from = WrittenTime.parse(text.substring(0, colon));
            Optional<WrittenTime> whole = WrittenTime.parse(text.substring(colon + 1));
            Optional<WrittenTime> to =
                    whole.isPresent() || colon == last ? whole : WrittenTime.parse(text.substring(colon + 1, last));
            if (from.isPresent() && to.isPresent()) {
                return Optional.of(axis(
                        name,
                        from.get(),
                        to.get(),
                        whole.isPresent() ? "" : text.substring(last + 1).strip(),
                        text));
            }
        }
        return Optional.empty();
    }

    private static PredictionGrid.Axis axis(
            String name, WrittenTime first, WrittenTime last, String step, String text) {
        Matcher parts = STEP.matcher(step);
        List<TemporalUnit> units = parts.matches() ? units(parts.group(2), first.precision()) : List.of();
        if (units.size() != 1) {
            throw new InvalidInputException(
                    "--grid's step for '" + text
                            + "' must be a number of years, quarters, months, weeks, days, hours, minutes or seconds, such as 1month or 6hours.");
        }
        TemporalUnit unit = units.get(0);
        long size = parts.group(1) == null ? 1 : Long.parseLong(parts.group(1));
        LocalDateTime from = time(first, text);
        LocalDateTime to = time(last, text);
        if (to.isBefore(from)) {
            throw new InvalidInputException("--grid's end is before its start in '" + text + "'.");
        }
        // A month after the 31st may be the 28th, which isn't counted as a whole month.
        long whole = unit.between(from, to);
        long count = (from.plus(whole + 1, unit).isAfter(to) ? whole : whole + 1) / size + 1;
        boolean months = first.precision() == ChronoUnit.MONTHS
                && unit.getDuration().compareTo(ChronoUnit.MONTHS.getDuration()) >= 0;
        boolean days = first.precision() != ChronoUnit.SECONDS && unit.isDateBased();
        // The times are in UTC, which needs saying only if they were given with an offset.
        String zone =
                first.precision() == ChronoUnit.SECONDS && text.matches(".*:\\d\\d\\s*(Z|[+-]\\d\\d).*") ? "Z" : "";
        return new PredictionGrid.Axis(name, count, k -> {
            LocalDateTime time = from.plus(k * size, unit);
            return (months ? YearMonth.from(time) : days ? time.toLocalDate() : time) + zone;
        });
    }

    /** A unit may be cut short. With none, a month steps by months and a date by days. */
    private static List<TemporalUnit> units(String word, ChronoUnit precision) {
        if (word.isEmpty()) {
            return precision == ChronoUnit.SECONDS ? List.of() : List.of(precision);
        }
        return UNITS.stream()
                .filter(unit -> (unit instanceof ChronoUnit ? unit.toString() : "quarters")
                        .regionMatches(true, 0, word, 0, word.length()))
                .toList();
    }

    private static LocalDateTime time(WrittenTime time, String text) {
        return LocalDateTime.ofInstant(
                time.unambiguous()
                        .orElseThrow(
                                () -> new InvalidInputException(
                                        "--grid has a date in '" + text
                                                + "' that can be read in more than one order. Write its year first, as in 2024-03-01.")),
                ZoneOffset.UTC);
    }
}
