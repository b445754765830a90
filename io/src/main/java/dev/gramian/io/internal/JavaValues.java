package dev.gramian.io.internal;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values as a program holds them: in records, in optionals, and as the classes of {@code java.time}. */
public final class JavaValues {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            List<Method> accessors = Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            if (!accessors.stream().allMatch(Method::trySetAccessible)) {
                throw new InvalidInputException(
                        "The record " + type.getName()
                                + " can't be read. Make it public in an exported package, or open its package to dev.gramian.io.");
            }
            return accessors;
        }
    };

    private JavaValues() {}

    /** Returns a record's components by name, in order. */
    public static Map<String, Object> components(Record row) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Method accessor : ACCESSORS.get(row.getClass())) {
            try {
                values.put(accessor.getName(), accessor.invoke(row));
            } catch (ReflectiveOperationException e) {
                throw new InvalidInputException("The record's " + accessor.getName() + "() failed: " + e.getCause(), e);
            }
        }
        return values;
    }

    /** Returns a value itself, or null if it is an empty optional or NaN. */
    public static @Nullable Object present(@Nullable Object value) {
        Object inner = value;
        if (value instanceof Optional<?> optional) {
            inner = optional.orElse(null);
        } else if (value instanceof OptionalDouble optional) {
            inner = optional.orElse(Double.NaN);
        } else if (value instanceof OptionalInt optional) {
            inner = optional.isPresent() ? optional.getAsInt() : null;
        } else if (value instanceof OptionalLong optional) {
            inner = optional.isPresent() ? optional.getAsLong() : null;
        }
        return inner instanceof Number number && Double.isNaN(number.doubleValue()) ? null : inner;
    }

    /** Returns a value as the name of a level. */
    public static String text(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return Numbers.exact(((Number) value).doubleValue());
        }
        Optional<Instant> time = time(value);
        if (time.isPresent()) {
            return WrittenTime.iso(LocalDateTime.ofInstant(time.get(), ZoneOffset.UTC));
        }
        return value instanceof Enum<?> constant
                ? constant.name()
                : Spelling.normalized(value.toString().strip(), Normalizer.Form.NFC);
    }

    /** Returns the start of a year, a month, a date or a time. One with no offset is taken as UTC. */
    public static Optional<Instant> time(Object value) {
        if (value instanceof TemporalAccessor time && time.isSupported(ChronoField.INSTANT_SECONDS)) {
            return Optional.of(Instant.from(time));
        }
        Object month = value instanceof Year year ? year.atMonth(1) : value;
        Object day = month instanceof YearMonth some ? some.atDay(1) : month;
        Object clock = day instanceof LocalDate some ? some.atStartOfDay() : day;
        return clock instanceof LocalDateTime some ? Optional.of(some.toInstant(ZoneOffset.UTC)) : Optional.empty();
    }

    /**
     * Returns the value under a name or, failing that, under the only key that has the same letters and digits. So a component
     * {@code bodyMassG} serves the column {@code Body Mass (g)}.
     *
     * @param loosely whether to try that, which needs a name whose letters no other column has
     */
    public static @Nullable Object named(Map<String, ?> values, String name, boolean loosely) {
        Object exact = values.get(name);
        if (exact != null || values.containsKey(name)) {
            return present(exact);
        }
        String found = null;
        int count = 0;
        for (String key : values.keySet()) {
            if (haveSameLetters(key, name)) {
                found = key;
                count++;
            }
        }
        if (count != 1 || !loosely) {
            throw new InvalidInputException("The row has no value named '" + name + "', but only "
                    + Values.brief(String.join(", ", values.keySet()))
                    + ". For a missing value, give null or Optional.empty().");
        }
        return present(values.get(found));
    }

    public static String letters(String name) {
        return name.replaceAll("[^\\p{L}\\p{Nd}]", "").toLowerCase(Locale.ROOT);
    }

    /** Compares two names' {@link #letters} without making them. */
    public static boolean haveSameLetters(String a, String b) {
        for (int i = nextLetter(a, 0), j = nextLetter(b, 0); ; i = nextLetter(a, i + 1), j = nextLetter(b, j + 1)) {
            if (i == a.length() || j == b.length()) {
                return i == a.length() && j == b.length();
            }
            if (Character.toLowerCase(a.charAt(i)) != Character.toLowerCase(b.charAt(j))) {
                return false;
            }
        }
    }

    private static int nextLetter(String text, int from) {
        int at = from;
        while (at < text.length() && !Character.isLetterOrDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
