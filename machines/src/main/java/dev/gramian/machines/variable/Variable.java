package dev.gramian.machines.variable;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One column of a row of mixed values: its name, and whether it holds a number, a time or a category.
 *
 * <p>Such a row is a {@code double[]}. A category is the index of one of its levels, or {@link #OTHER}. A time is a number of its units since the start of 1970, in UTC. A missing value of any kind is NaN. Instances are immutable.
 */
public final class Variable {
    /** The value of a category that is none of its levels. */
    public static final double OTHER = -1;

    private final String name;
    private final List<String> levels;

    private final @Nullable ChronoUnit unit;

    private Variable(String name, List<String> levels, @Nullable ChronoUnit unit) {
        this.unit = unit;
        this.name = Objects.requireNonNull(name, "name");
        this.levels = levels;
    }

    /**
     * {@return a column of numbers}
     *
     * @param name what to call it
     */
    public static Variable number(String name) {
        return new Variable(name, List.of(), null);
    }

    /**
     * {@return a column of times} Machines take them as numbers.
     *
     * @param name what to call it
     * @param unit seconds, minutes, hours, days, weeks, months or years. A year is 365.2425 days, and a month a twelfth of that
     * @throws InvalidInputException if it is another unit
     */
    public static Variable time(String name, ChronoUnit unit) {
        if (unit.compareTo(ChronoUnit.SECONDS) < 0
                || unit.compareTo(ChronoUnit.YEARS) > 0
                || unit == ChronoUnit.HALF_DAYS) {
            throw new InvalidInputException(
                    "The unit of time must be seconds, minutes, hours, days, weeks, months or years, but is "
                            + word(unit) + ".");
        }
        return new Variable(name, List.of(), unit);
    }

    private static String word(ChronoUnit unit) {
        return unit.name().toLowerCase(Locale.ROOT);
    }

    /**
     * {@return a column of categories}
     *
     * @param name what to call it
     * @param levels the names of the values 0, 1 and so on: at least one, and all different
     * @throws InvalidInputException if they aren't
     */
    public static Variable category(String name, List<String> levels) {
        if (levels.isEmpty() || Set.copyOf(levels).size() < levels.size()) {
            throw new InvalidInputException("The category '" + name
                    + "' needs at least one level, all different, but has " + Values.brief(levels.toString()) + ".");
        }
        return new Variable(name, List.copyOf(levels), null);
    }

    /** {@return its name} */
    public String name() {
        return name;
    }

    /** {@return whether it holds a category} */
    public boolean isCategory() {
        return !levels.isEmpty();
    }

    /** {@return the names of a category's values, or none for a number} */
    public List<String> levels() {
        return levels;
    }

    /** {@return the unit of its values, if it holds times} */
    public Optional<ChronoUnit> timeUnit() {
        return Optional.ofNullable(unit);
    }

    /**
     * {@return the value of a time}
     *
     * @param time the time
     * @throws IllegalStateException if the variable holds no times
     */
    public double valueAt(Instant time) {
        return (time.getEpochSecond() + time.getNano() / 1e9) / seconds();
    }

    /**
     * {@return the time of a value, to the nearest millisecond}
     *
     * @param value a finite value
     * @throws IllegalStateException if the variable holds no times
     */
    public Instant timeAt(double value) {
        return Instant.ofEpochMilli(Math.round(Require.finite("A time", value) * seconds() * 1000));
    }

    private double seconds() {
        return timeUnit()
                .orElseThrow(() -> new IllegalStateException("'" + name + "' holds no times."))
                .getDuration()
                .toSeconds();
    }

    /**
     * {@return a value as text} That is a number, the name of a level, or an ISO date with any time of day in UTC.
     *
     * @param value a value that is neither missing nor {@link #OTHER}
     */
    public String format(double value) {
        if (unit == null) {
            return isCategory() ? levels.get((int) value) : Numbers.exact(value);
        }
        LocalDateTime time = LocalDateTime.ofInstant(timeAt(value), ZoneOffset.UTC);
        return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? time.toLocalDate().toString()
                : time.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variable that
                && name.equals(that.name)
                && levels.equals(that.levels)
                && unit == that.unit;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, levels);
    }

    @Override
    public String toString() {
        return isCategory() ? name + " " + levels : unit == null ? name : name + " in " + word(unit) + " since 1970";
    }

    static {
        Kinds.register("variable", Variable.class, Variable::store, Variable::restore);
        // A kind of its own, so that a release that would take the times for numbers refuses the file.
        Kinds.register(
                "timeUnit",
                ChronoUnit.class,
                unit -> new Archive().put("name", word(unit)),
                archive -> ChronoUnit.valueOf(archive.text("name").toUpperCase(Locale.ROOT)));
    }

    private Archive store() {
        Archive archive = new Archive().put("name", name).put("levels", levels);
        return unit == null ? archive : archive.put("unit", unit);
    }

    private static Variable restore(Archive archive) {
        return archive.has("unit")
                ? time(archive.text("name"), archive.get("unit", ChronoUnit.class))
                : new Variable(archive.text("name"), archive.list("levels", String.class), null);
    }
}
