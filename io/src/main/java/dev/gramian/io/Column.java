package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.Spelling;
import dev.gramian.machines.variable.Variable;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** An immutable column of a {@link Table}. */
public final class Column {

    private final String name;
    private final Cells cells;
    private final Origin origin;
    private final Declared declared;
    private final Conventions conventions;

    /** What a file or a program says that a column holds. */
    enum Declared {
        NOTHING,
        NUMBERS,
        CATEGORIES,

        /** Anything but numbers. */
        TEXT
    }

    Column(String name, Cells cells, Origin origin) {
        this(name, cells, origin, Declared.NOTHING, Conventions.NONE);
    }

    private Column(String name, Cells cells, Origin origin, Declared declared, Conventions conventions) {
        this.name = name;
        this.cells = cells;
        this.origin = origin;
        this.declared = declared;
        this.conventions = conventions;
    }

    Column as(Declared type) {
        return new Column(name, cells, origin, type, conventions);
    }

    Declared declared() {
        return declared;
    }

    /** Returns this column under some conventions, as far as it has none of its own. */
    Column under(Conventions others) {
        Conventions both = conventions.orElse(others);
        return both.equals(conventions)
                ? this
                : new Column(name, cells.without(both.missingNumbers(), size()), origin, declared, both);
    }

    Conventions conventions() {
        return conventions;
    }

    /** {@return this column as one of categories, whatever its cells look like} Codes such as 02134 then stay as written. */
    public Column asCategorical() {
        return as(Declared.CATEGORIES);
    }

    /** {@return whether it has been declared to hold categories} */
    public boolean isCategorical() {
        return declared == Declared.CATEGORIES;
    }

    /** {@return its name} */
    public String name() {
        return name;
    }

    /** {@return the number of cells} */
    public int size() {
        return origin.numbers().length;
    }

    /** {@return how many cells are decimal numbers} Forms such as {@code 1d}, {@code 0x1p3} and {@code 1e999} aren't. */
    public int numberCount() {
        return cells.areAllNumbers()
                ? size()
                : (int) IntStream.range(0, size()).filter(this::isNumber).count();
    }

    /** {@return how many cells are empty, or say that there is no value} Those are {@code NA}, {@code ?} and the like, or the {@linkplain TableFormat#withMissingWords format's own words}. */
    public int missingCount() {
        return cells.areAllNumbers()
                ? 0
                : (int) IntStream.range(0, size()).filter(this::isMissing).count();
    }

    boolean isNumber(int row) {
        return cells.isNumber(row);
    }

    boolean isMissing(int row) {
        return !isNumber(row) && (cells.spellings()[row] == NumberSpelling.MISSING || conventions.isMissing(text(row)));
    }

    /** Says whether a cell has no value among numbers or times, where no word such as NA can be a value. */
    boolean isGap(int row) {
        return !isNumber(row) && (isMissing(row) || Spelling.isMissingNumber(text(row)));
    }

    /**
     * {@return the cells as they were written, less any padding} In a table that was read whole, a fraction has a decimal
     * point, and one with an exponent or over 15 digits has a standard spelling.
     */
    public List<String> cells() {
        return Collections.unmodifiableList(new ComputedRows<>(size(), cells::raw));
    }

    /** Returns the different values that aren't missing, in order. */
    List<String> levels() {
        return IntStream.of(knownRows())
                .mapToObj(cells::level)
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns each cell's index among some levels, or NaN if it is missing. */
    double[] codes(LevelIndex levels) {
        Map<String, Integer> known = new HashMap<>();
        return IntStream.range(0, size())
                .mapToDouble(row -> isMissing(row)
                        ? Double.NaN
                        : known.computeIfAbsent(cells.level(row), text -> levels.code(text, cells.numbers()[row])))
                .toArray();
    }

    /** Returns the values that are taken for a level which they only look like, each with that level's index. */
    Map<String, Integer> lookAlikes(LevelIndex levels) {
        double[] codes = codes(levels);
        Map<String, Integer> found = new LinkedHashMap<>();
        IntStream.range(0, size())
                .filter(row ->
                        codes[row] >= 0 && !(isNumber(row) && levels.areNumbers()) && !levels.has(cells.level(row)))
                .forEach(row -> found.put(cells.level(row), (int) codes[row]));
        return found;
    }

    /** Returns the numbers themselves, with NaN for a missing one. */
    double[] numbersOrMissing() {
        for (int row = 0; !cells.areAllNumbers() && row < size(); row++) {
            if (!isNumber(row) && !isGap(row)) {
                throw new InvalidInputException(
                        place(row) + ": '" + Values.brief(text(row))
                                + (declared == Declared.TEXT ? "' is text, and so" : "'")
                                + " isn't a number. Mend it, give the decimal mark (TableFormat.withDecimalMark), call it missing (TableFormat.withMissingWords), or train on the column as categories (Schema.infer's categorical).");
            }
        }
        return cells.numbers();
    }

    /** Returns the numbers themselves, with NaN for any other cell. */
    double[] numbersOrNaN() {
        return cells.numbers();
    }

    String place() {
        return origin.source() + ": column '" + name + "'";
    }

    /**
     * {@return the cells as numbers}
     *
     * @throws InvalidInputException if one isn't a number
     */
    public double[] numbers() {
        return Arrays.copyOf(checkedNumbers(), size());
    }

    /**
     * {@return the cells as text} If all the values are numbers, and the column isn't {@linkplain #isCategorical
     * categorical}, they are in one standard spelling, so that {@code 1} and {@code 1.0} are equal.
     *
     * @throws InvalidInputException if one is empty
     */
    public List<String> texts() {
        boolean asWritten = isCategorical() || declared == Declared.TEXT || numberCount() + missingCount() < size();
        List<String> texts = IntStream.range(0, size())
                .mapToObj(asWritten ? cells::level : cells::standard)
                .toList();
        if (texts.contains("")) {
            throw new InvalidInputException(place(texts.indexOf("")) + ": the cell is empty.");
        }
        return texts;
    }

    /**
     * {@return the cells, each read from exactly the text that it has in the file, less any padding}
     *
     * @param <T> the type to read
     * @param reader reads one cell, and throws an {@link InvalidInputException} if it can't
     * @throws InvalidInputException with the place, if the reader does
     */
    public <T> List<T> parse(Function<String, T> reader) {
        return IntStream.range(0, size())
                .mapToObj(row -> {
                    try {
                        return reader.apply(spelling(row));
                    } catch (InvalidInputException e) {
                        throw new InvalidInputException(place(row) + ": " + e.getMessage(), e);
                    }
                })
                .toList();
    }

    /**
     * {@return the cells as the weights of their rows}
     *
     * @throws InvalidInputException if one is missing, negative or no number, or all are 0; the message gives the line
     */
    public double[] weights() {
        double[] weights = numbers();
        for (int row = 0; row < weights.length; row++) {
            if (weights[row] < 0) {
                throw new InvalidInputException(
                        place(row) + ": a weight can't be negative, but this is " + text(row) + ".");
            }
        }
        if (DoubleStream.of(weights).allMatch(weight -> weight == 0)) {
            throw new InvalidInputException(
                    place() + " gives every row weight 0, from " + origin.of(0) + " to " + origin.of(size() - 1) + ".");
        }
        return weights;
    }

    /**
     * {@return the cells as the names of their rows' groups}
     *
     * @throws InvalidInputException if one is missing; the message gives the line
     */
    public List<String> groups() {
        for (int row = 0; row < size(); row++) {
            if (isMissing(row)) {
                throw new InvalidInputException(place(row) + ": the group is missing.");
            }
        }
        return texts();
    }

    /** {@return whether most of its values are dates or times, and it isn't {@linkplain #isCategorical categorical}} */
    public boolean holdsTimes() {
        return TimeColumns.holdsTimes(this);
    }

    /**
     * {@return the cells as the times of their rows} Numbers stay as they are. Months, dates and timestamps become days since
     * 1970.
     *
     * @throws InvalidInputException if one is missing or is neither, or the dates' order is ambiguous; the message gives the line
     */
    public double[] times() {
        if (2 * numberCount() > size()) {
            return numbers();
        }
        for (int row = 0; row < size(); row++) {
            if (isGap(row)) {
                throw new InvalidInputException(place(row) + ": the time is missing.");
            }
        }
        return TimeColumns.values(this, Variable.time(name, ChronoUnit.DAYS));
    }

    private String spelling(int row) {
        if (cells.isRespelt(row)) {
            throw new InvalidInputException(
                    "the cell is a number whose spelling isn't kept, so it can't be read as text.");
        }
        return cells.raw(row);
    }

    double[] checkedNumbers() {
        for (int row = 0; !cells.areAllNumbers() && row < size(); row++) {
            if (!isNumber(row)) {
                throw new InvalidInputException(place(row) + ": "
                        + (text(row).isEmpty()
                                ? "the cell is empty, but must be a number."
                                : "'" + Values.brief(text(row)) + "' isn't a number."));
            }
        }
        return cells.numbers();
    }

    String level(int row) {
        return cells.level(row);
    }

    String text(int row) {
        return cells.standard(row);
    }

    String place(int row) {
        return origin.source() + ", " + origin.of(row) + ", column '" + name + "'";
    }

    int[] knownRows() {
        return IntStream.range(0, size()).filter(row -> !isMissing(row)).toArray();
    }

    /** Returns the parts of one column end to end. */
    static Column concat(List<Column> parts) {
        Column first = parts.get(0);
        return new Column(
                first.name,
                Cells.concat(
                        parts.stream().map(part -> part.cells).toList(),
                        parts.stream().mapToInt(Column::size).toArray()),
                new Origin(
                        first.origin.source(),
                        first.origin.unit(),
                        parts.stream()
                                .flatMapToLong(part -> LongStream.of(part.origin.numbers()))
                                .toArray()),
                first.declared,
                first.conventions);
    }

    Column select(int[] rows) {
        return new Column(name, cells.select(rows), origin.select(rows), declared, conventions);
    }
}
