package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.check.Values;
import dev.gramian.machines.pipeline.Variable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable column of a {@link Table}. */
public final class Column {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", "?", ".");
    private static final Set<String> NO_NUMBER = Set.of("none", "nil", "missing", "-", "--", "n.a.");

    private final String source;
    private final String name;
    private final long[] lines;
    private final double[] numbers;
    private final BitSet respelt;
    private final String @Nullable [] texts;

    /** A cell that isn't a number is NaN among the numbers. The texts are there only if some cell needs its own. */
    Column(String source, String name, long[] lines, double[] numbers, String @Nullable [] texts, BitSet respelt) {
        this.respelt = respelt;
        this.source = source;
        this.name = name;
        this.lines = lines;
        this.numbers = numbers;
        this.texts = texts;
    }

    /** {@return its name} */
    public String name() {
        return name;
    }

    /** {@return the number of cells} */
    public int size() {
        return numbers.length;
    }

    /** {@return how many cells are decimal numbers} Forms such as {@code 1d}, {@code 0x1p3} and {@code 1e999} aren't. */
    public int numberCount() {
        return (int)
                Arrays.stream(numbers).filter(number -> !Double.isNaN(number)).count();
    }

    /** {@return how many cells are empty, or say that there is no value} Those are {@code NA}, {@code ?} and the like. */
    public int missingCount() {
        return (int) IntStream.range(0, size()).filter(this::isMissing).count();
    }

    private boolean isMissing(int row) {
        return Double.isNaN(numbers[row]) && MISSING.contains(text(row).toLowerCase(Locale.ROOT));
    }

    /** {@return the cells as {@link #texts} gives them, with an empty string for an empty one} */
    public List<String> cells() {
        return IntStream.range(0, size()).mapToObj(this::text).toList();
    }

    /** Returns the different values that aren't missing, in order. */
    List<String> levels() {
        return IntStream.range(0, size())
                .filter(row -> !isMissing(row))
                .mapToObj(this::text)
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns each cell's index among some levels, or NaN if it is missing. */
    double[] codes(List<String> levels) {
        Map<String, Integer> codes = new HashMap<>();
        levels.forEach(level -> codes.put(level, codes.size()));
        return IntStream.range(0, size())
                .mapToDouble(row -> isMissing(row) ? Double.NaN : codes.getOrDefault(text(row), (int) Variable.OTHER))
                .toArray();
    }

    /** Returns the numbers themselves, with NaN for a missing one. */
    double[] numbersOrMissing() {
        for (int row = 0; row < numbers.length; row++) {
            // Among categories, these words may be levels.
            if (Double.isNaN(numbers[row])
                    && !isMissing(row)
                    && !NO_NUMBER.contains(text(row).toLowerCase(Locale.ROOT))) {
                throw new InvalidInputException(place(row) + ": '" + Values.brief(text(row))
                        + "' isn't a number. Mend it, or if the column holds categories, train with --categorical.");
            }
        }
        return numbers;
    }

    String place() {
        return source + ": column '" + name + "'";
    }

    /** * {@return the cells as numbers}
     *
     * @throws InvalidInputException if one isn't a number
     */
    public double[] numbers() {
        return checkedNumbers().clone();
    }

    /**
     * {@return the cells as text} Numbers are in one standard spelling, so that {@code 1} and {@code 1.0} are equal.
     *
     * @throws InvalidInputException if one is empty
     */
    public List<String> texts() {
        List<String> cells = cells();
        if (cells.contains("")) {
            throw new InvalidInputException(place(cells.indexOf("")) + ": the cell is empty.");
        }
        return cells;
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

    private String spelling(int row) {
        if (texts != null && texts[row] != null) {
            return texts[row];
        }
        if (respelt.get(row)) {
            throw new InvalidInputException(
                    "the cell is a number with a fraction, whose spelling isn't kept, so it can't be read as text.");
        }
        return Numbers.exact(numbers[row]);
    }

    double[] checkedNumbers() {
        for (int row = 0; row < numbers.length; row++) {
            if (Double.isNaN(numbers[row])) {
                throw new InvalidInputException(place(row) + ": "
                        + (text(row).isEmpty()
                                ? "the cell is empty, but must be a number."
                                : "'" + Values.brief(text(row)) + "' isn't a number."));
            }
        }
        return numbers;
    }

    private String text(int row) {
        return texts == null || texts[row] == null || Math.abs(numbers[row]) < ColumnBuilder.LONG_NUMBER
                ? Numbers.exact(numbers[row])
                : texts[row];
    }

    private String place(int row) {
        return source + ", line " + lines[row] + ", column '" + name + "'";
    }
}
