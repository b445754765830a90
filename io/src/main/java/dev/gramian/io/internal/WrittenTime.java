package dev.gramian.io.internal;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A month, a date or a timestamp, as people write them. One with no offset is taken as UTC, and a month or a quarter as its
 * first day. At least one of its readings is there, and they are equal unless the order of its parts matters.
 *
 * @param shortYear whether its year has two digits
 * @param precision months, days or seconds
 */
public record WrittenTime(
        @Nullable Instant dayFirst,
        @Nullable Instant monthFirst,
        @Nullable Instant yearFirst,
        boolean shortYear,
        ChronoUnit precision) {
    /** A year of two digits is one of the hundred from this. */
    public static final int FIRST_SHORT_YEAR = 1940;

    /** Outside these years, two numbers such as 1234-05 are more likely a code than a month. */
    private static final int FIRST_YEAR = 1600;

    private static final int LAST_YEAR = 2299;
    private static final int LONGEST = 80;

    private static final Pattern QUARTER =
            Pattern.compile("(?i)(\\d{4})[-/ ]?(?:Q([1-4])|M(\\d\\d))|Q([1-4])[-/ ](\\d{4})");
    private static final Pattern TIME = Pattern.compile("""
            (?ix) (?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*+,?\\h++)?
            (?<a>\\d{1,4}+|[a-z]{3,9}+) (?:st|nd|rd|th)? (?<gap>\\.?,?\\h++|[-/.])
            (?<b>\\d{1,4}+|[a-z]{3,9}+) (?:st|nd|rd|th)?
            (?: (?<gap2>\\.?,?\\h++|[-/.]) (?<c>\\d{1,4}+)
                (?: (?:T|,?\\h++) (?<hour>\\d\\d?):(?<minute>\\d\\d) (?::(?<second>\\d\\d) (?:[.,](?<fraction>\\d{1,9}))?)?
                    \\h*+ (?:(?<half>[ap])\\.?m\\.?)? \\h*+ (?:Z|UTC|GMT)? (?<offset>[+-]\\d\\d(?::?\\d\\d)?)? (?:\\[[\\w/+-]++])?
                )?
            )?""");

    /** Returns the time that some text is, if it is one. */
    public static Optional<WrittenTime> parse(String text) {
        Matcher parts = TIME.matcher(text);
        if (text.length() > LONGEST || !parts.matches()) {
            return text.length() > LONGEST ? Optional.empty() : quarter(QUARTER.matcher(text));
        }
        return parts.group("c") == null ? month(parts) : date(parts);
    }

    private static Optional<WrittenTime> quarter(Matcher parts) {
        if (!parts.matches()) {
            return Optional.empty();
        }
        String quarter = parts.group(2) != null ? parts.group(2) : parts.group(4);
        return month(
                parts.group(1) != null ? parts.group(1) : parts.group(5),
                quarter == null ? Integer.parseInt(parts.group(3)) : 3 * Integer.parseInt(quarter) - 2);
    }

    private static Optional<WrittenTime> month(Matcher parts) {
        String a = parts.group("a");
        String b = parts.group("b");
        String gap = parts.group("gap");
        if (!isName(a) && !isName(b) && !gap.equals("-") && !gap.equals("/")) {
            return Optional.empty();
        }
        if (isYear(a)) {
            return month(a, monthOf(b));
        }
        // Spreadsheets write Jan-24.
        return isYear(b) || (isName(a) && b.length() == 2 && gap.equals("-")) ? month(b, monthOf(a)) : Optional.empty();
    }

    private static Optional<WrittenTime> month(String digits, int month) {
        int year = yearOf(digits);
        return Optional.ofNullable(year < FIRST_YEAR || year > LAST_YEAR ? null : day(year, month, 1))
                .map(day -> day.atStartOfDay().toInstant(ZoneOffset.UTC))
                .map(start -> new WrittenTime(start, start, start, digits.length() == 2, ChronoUnit.MONTHS));
    }

    private static Optional<WrittenTime> date(Matcher parts) {
        String a = parts.group("a");
        String b = parts.group("b");
        String c = parts.group("c");
        String gap = parts.group("gap");
        boolean numbers = !isName(a) && !isName(b);
        if (numbers && (!gap.equals(parts.group("gap2")) || gap.isBlank())) {
            return Optional.empty();
        }
        if (isYear(a)) {
            LocalDate day = day(yearOf(a), monthOf(b), dayOf(c));
            return at(day, day, day, false, parts);
        }
        // 1.2.10 is a version.
        if (!isYear(c) && (c.length() != 2 || (numbers && !gap.equals("/") && a.length() + b.length() < 4))) {
            return Optional.empty();
        }
        LocalDate dayFirst = day(yearOf(c), monthOf(b), dayOf(a));
        LocalDate monthFirst = day(yearOf(c), monthOf(a), dayOf(b));
        LocalDate named = isName(a) ? monthFirst : dayFirst;
        LocalDate yearFirst = a.length() + b.length() + c.length() == 6 && c.length() == 2
                ? day(yearOf(a), monthOf(b), dayOf(c))
                : null;
        return numbers
                ? at(dayFirst, monthFirst, yearFirst, c.length() == 2, parts)
                : at(named, named, named, c.length() == 2, parts);
    }

    private static Optional<WrittenTime> at(
            @Nullable LocalDate dayFirst,
            @Nullable LocalDate monthFirst,
            @Nullable LocalDate yearFirst,
            boolean shortYear,
            Matcher parts) {
        try {
            int hour = number(parts.group("hour"));
            String half = parts.group("half");
            if ((dayFirst == null && monthFirst == null && yearFirst == null) || (half != null && hour > 12)) {
                return Optional.empty();
            }
            String fraction = parts.group("fraction");
            LocalTime clock = LocalTime.of(
                    half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0),
                    number(parts.group("minute")),
                    number(parts.group("second")),
                    fraction == null ? 0 : Integer.parseInt(fraction + "0".repeat(9 - fraction.length())));
            ZoneOffset offset = parts.group("offset") == null ? ZoneOffset.UTC : ZoneOffset.of(parts.group("offset"));
            return Optional.of(new WrittenTime(
                    dayFirst == null ? null : dayFirst.atTime(clock).toInstant(offset),
                    monthFirst == null ? null : monthFirst.atTime(clock).toInstant(offset),
                    yearFirst == null ? null : yearFirst.atTime(clock).toInstant(offset),
                    shortYear,
                    parts.group("hour") == null ? ChronoUnit.DAYS : ChronoUnit.SECONDS));
        } catch (DateTimeException noSuchTime) {
            return Optional.empty();
        }
    }

    private static @Nullable LocalDate day(int year, int month, int day) {
        return year >= 0
                        && month >= 1
                        && month <= 12
                        && YearMonth.of(year, month).isValidDay(day)
                ? LocalDate.of(year, month, day)
                : null;
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    private static boolean isName(String part) {
        return part.charAt(0) > '9';
    }

    private static boolean isYear(String part) {
        return part.length() == 4 && !isName(part);
    }

    private static int yearOf(String part) {
        return isName(part)
                ? -1
                : isYear(part) ? number(part) : FIRST_SHORT_YEAR + Math.floorMod(number(part) - FIRST_SHORT_YEAR, 100);
    }

    private static int dayOf(String part) {
        return isName(part) || part.length() > 2 ? 0 : number(part);
    }

    /** Takes a number, or the start of an English name. */
    private static int monthOf(String part) {
        return !isName(part)
                ? dayOf(part)
                : Stream.of(Month.values())
                        .filter(month -> month.name().regionMatches(true, 0, part, 0, part.length()))
                        .mapToInt(Month::getValue)
                        .findFirst()
                        .orElse(0);
    }

    /** Returns a time in ISO's spelling, as a date alone if it is midnight. */
    public static String iso(LocalDateTime time) {
        return (time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time).toString();
    }

    /** Returns its reading, if it has only one. */
    public Optional<Instant> unambiguous() {
        List<Instant> readings = Stream.of(dayFirst, monthFirst, yearFirst)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return readings.stream().findFirst().filter(any -> readings.size() == 1);
    }
}
