package dev.gramian.cli.input;

import dev.gramian.cli.console.FormatOptions;
import dev.gramian.cli.console.Wording;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Column;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which columns are a kernel's input, and how they are scaled. */
public final class InputOptions {
    public enum Scale {
        STANDARD,
        NONE
    }

    enum TimeUnit {
        YEARS,
        MONTHS,
        WEEKS,
        DAYS,
        HOURS,
        MINUTES,
        SECONDS
    }

    @Option(names = "--ignore", paramLabel = "COLUMNS", split = ",", description = "Columns to leave out.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--scale", paramLabel = "HOW", description = "standard (training mean and deviation) or none.")
    private @Nullable Scale scale;

    @Option(
            names = "--categorical",
            paramLabel = "COLUMNS",
            split = ",",
            description = "Columns that hold categories, though they look like numbers.")
    private List<String> categorical = new ArrayList<>();

    @Option(
            names = "--time-unit",
            paramLabel = "UNIT",
            description =
                    "The unit of dates and times, and so of a kernel's lengths and periods on them: years (the default), months, weeks, days, hours, minutes or seconds.")
    private @Nullable TimeUnit timeUnit;

    @Mixin
    public final FormatOptions format = new FormatOptions();

    /** Refuses the options that name columns, for a file that has none. */
    void requireNoColumns(Table table) {
        if (!categorical.isEmpty()
                || ignored.stream()
                        .anyMatch(name -> !name.equals(table.columnNames().get(0)))) {
            throw new InvalidInputException(
                    table.source() + " is in LIBSVM's format, so it has no columns for --ignore or --categorical.");
        }
    }

    public Optional<Scale> scale() {
        return Optional.ofNullable(scale);
    }

    /** Returns a warning if the default scaling has changed the unit of a formula's distance. */
    public Optional<String> unitWarning(Scale used, String expression) {
        return Optional.of(
                        "The columns are standardised, so the formula's r is in standard deviations. To keep the file's units, add --scale none.")
                .filter(text -> scale == null && used == Scale.STANDARD && expression.contains("radial"));
    }

    /** Returns the one column, of strings or trees, that is left. */
    String textColumn(Table table, String... others) {
        List<String> names = remaining(table, others);
        if (names.size() != 1 || scale == Scale.STANDARD) {
            throw new InvalidInputException("A string or tree kernel reads one unscaled column, but " + table.source()
                    + " has " + Wording.brief(names.toString()) + ". Leave the others out with --ignore.");
        }
        return names.get(0);
    }

    /** Returns the input columns of text that is nearly all different, unless they are all that there is or were called categories. */
    public List<String> textIdentifiers(Table table, List<String> others) {
        List<String> names = table.isSparse() ? List.of() : remaining(table, others.toArray(new String[0]));
        List<String> found = names.stream()
                .filter(name -> ColumnWarnings.isTextIdentifier(column(table, name)))
                .toList();
        return found.size() < names.size() ? found : List.of();
    }

    /** Returns a column, as one of categories if {@code --categorical} names it. */
    public Column column(Table table, String name) {
        Column column = table.column(name);
        return CommaLists.columns(categorical, table).stream()
                        .filter(table::hasColumn)
                        .map(table::column)
                        .anyMatch(column::equals)
                ? column.asCategorical()
                : column;
    }

    private List<String> remaining(Table table, String... others) {
        List<String> names = new ArrayList<>(table.columnNames());
        Stream.concat(CommaLists.columns(ignored, table).stream(), Stream.of(others))
                .forEach(name -> names.remove(table.column(name).name()));
        return names;
    }

    /** Returns the columns that are neither ignored nor used for something else. */
    public Schema schema(Table table, String... others) {
        List<String> names = remaining(table, others);
        if (names.isEmpty()) {
            throw new InvalidInputException(table.source() + " has no columns left to use as inputs.");
        }

        Schema schema = Schema.infer(table, names, CommaLists.columns(categorical, table));
        if (timeUnit != null
                && table.columnNames().stream()
                        .noneMatch(name -> table.column(name).holdsTimes())) {
            throw new InvalidInputException(
                    "--time-unit needs a column of dates, but " + table.source() + " has none.");
        }
        return schema.withTimeUnit(timeUnit());
    }

    public ChronoUnit timeUnit() {
        return timeUnit == null ? ChronoUnit.YEARS : ChronoUnit.valueOf(timeUnit.name());
    }
}
