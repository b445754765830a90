package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.WrittenTime;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A column that an ARFF file declares.
 *
 * @param zero the cell that a sparse row leaves out
 * @param cell checks a value, and returns it as a cell
 */
record ArffAttribute(String name, Column.Declared type, String zero, UnaryOperator<String> cell) {
    private static final String ISO = "yyyy-MM-dd'T'HH:mm:ss";

    /** Reads what follows {@code @attribute}. */
    static ArffAttribute of(List<ArffLine.Token> tokens) {
        if (tokens.size() < 2 || tokens.get(0).text().isEmpty()) {
            throw new InvalidInputException("an @attribute needs a name and a type.");
        }
        String name = tokens.get(0).text();
        ArffLine.Token type = tokens.get(1);
        if (type.is("{") && tokens.size() > 3 && tokens.get(tokens.size() - 1).is("}")) {
            Set<String> levels = tokens.subList(2, tokens.size() - 1).stream()
                    .map(ArffLine.Token::text)
                    .collect(Collectors.toSet());
            return new ArffAttribute(
                    name,
                    Column.Declared.CATEGORIES,
                    tokens.get(2).text(),
                    value -> require(levels.contains(value), value, "one of the declared values"));
        }
        if (type.is("numeric") || type.is("real") || type.is("integer")) {
            return new ArffAttribute(
                    name,
                    Column.Declared.NUMBERS,
                    "0",
                    value -> require(!Double.isNaN(Decimals.parse(value)) || value.equals("NaN"), value, "a number"));
        }
        if (type.is("string")) {
            return new ArffAttribute(name, Column.Declared.TEXT, "", UnaryOperator.identity());
        }
        if (type.is("date")) {
            String pattern = tokens.size() > 2 ? tokens.get(2).text() : ISO;
            DateTimeFormatter format = formatter(pattern);
            return new ArffAttribute(name, Column.Declared.TEXT, "1970-01-01", value -> time(value, format, pattern));
        }
        throw new InvalidInputException("the type of '" + Values.brief(name)
                + "' must be numeric, string, date or a list in braces, but starts with '" + Values.brief(type.text())
                + "'.");
    }

    private static String require(boolean holds, String value, String what) {
        if (!holds) {
            throw new InvalidInputException("'" + Values.brief(value) + "' isn't " + what + ".");
        }
        return value;
    }

    private static DateTimeFormatter formatter(String pattern) {
        try {
            return new DateTimeFormatterBuilder()
                    .parseLenient()
                    .parseCaseInsensitive()
                    .appendPattern(pattern.contains("a") ? pattern : pattern.replace('h', 'H'))
                    .parseDefaulting(ChronoField.ERA, 1)
                    .parseDefaulting(ChronoField.MONTH_OF_YEAR, 1)
                    .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new InvalidInputException("'" + Values.brief(pattern) + "' isn't a pattern of dates.", e);
        }
    }

    /** Returns a time in ISO's spelling. */
    private static String time(String value, DateTimeFormatter format, String pattern) {
        try {
            TemporalAccessor fields = format.parse(value);
            LocalDate day = LocalDate.from(fields);
            boolean lastCentury = pattern.contains("yy")
                    && !pattern.contains("yyy")
                    && day.getYear() >= WrittenTime.FIRST_SHORT_YEAR + 100;
            LocalDateTime time = day.minusYears(lastCentury ? 100 : 0)
                    .atTime(Objects.requireNonNullElse(fields.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT));
            ZoneId zone = fields.query(TemporalQueries.zone());
            return zone == null
                    ? WrittenTime.iso(time)
                    : time.atZone(zone).toInstant().toString();
        } catch (DateTimeException e) {
            throw new InvalidInputException(
                    "'" + Values.brief(value) + "' isn't a date of the form " + Values.brief(pattern) + ".", e);
        }
    }
}
