package dev.gramian.io;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.OptionalDouble;

/** Reads months, dates and timestamps in the order of ISO 8601. */
final class IsoTimes {
    private static final double SECONDS_A_DAY = 86_400;
    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .appendPattern("uuuu-MM[-dd[['T'][ ]HH:mm[:ss]")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .optionalEnd()
            .appendPattern("[XXX][X]")
            .optionalEnd()
            .optionalEnd()
            .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private IsoTimes() {}

    /** Returns the days since 1970, if the text is a time. */
    static OptionalDouble days(String text) {
        try {
            OffsetDateTime time = OffsetDateTime.parse(text, FORMAT);
            return OptionalDouble.of((time.toEpochSecond() + time.getNano() / 1e9) / SECONDS_A_DAY);
        } catch (DateTimeParseException e) {
            return OptionalDouble.empty();
        }
    }
}
