package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.Spelling;
import dev.gramian.machines.variable.Variable;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable column of a {@link Table}. */
public final class Column {

    private final String source;
    private final String name;
    private final long[] lines;
    private final double[] numbers;
    private final BitSet respelt;
    private final String @Nullable [] texts;

    /**
     * A cell that isn't a number is NaN among the numbers. The texts are there only if some cell needs its own, so
     * without them every cell is a number. The numbers and the texts may have spare room at their ends.
     */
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
        return lines.length;
    }

    /** {@return how many cells are decimal numbers} Forms such as {@code 1d}, {@code 0x1p3} and {@code 1e999} aren't. */
    public int numberCount() {
        return texts == null
                ? size()
                : (int) IntStream.range(0, size()).filter(this::isNumber).count();
    }

    /** {@return how many cells are empty, or say that there is no value} Those are {@code NA}, {@code ?} and the like. */
    public int missingCount() {
        return texts == null
                ? 0
                : (int) IntStream.range(0, size()).filter(this::isMissing).count();
    }

    boolean isNumber(int row) {
        return !Double.isNaN(numbers[row]);
    }

    private boolean isMissing(int row) {
        return !isNumber(row) && Spelling.isMissing(text(row));
    }

    /** {@return the cells as they were written, less any padding} In a whole table, a fraction has a standard spelling. */
    public List<String> cells() {
        return IntStream.range(0, size())
                .mapToObj(row -> texts == null || texts[row] == null ? text(row) : texts[row])
                .toList();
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
        // A value that is no level is taken for the only one that it looks like, if there is one.
        Map<String, Integer> alike = new HashMap<>();
        codes.forEach(
                (level, code) -> alike.merge(Spelling.folded(level), code, (first, second) -> (int) Variable.OTHER));
        return IntStream.range(0, size())
                .mapToDouble(row -> isMissing(row)
                        ? Double.NaN
                        : codes.computeIfAbsent(
                                text(row), text -> alike.getOrDefault(Spelling.folded(text), (int) Variable.OTHER)))
                .toArray();
    }

    /** Returns the numbers themselves, with NaN for a missing one. */
    double[] numbersOrMissing() {
        for (int row = 0; texts != null && row < size(); row++) {
            if (!isNumber(row) && !Spelling.isMissingNumber(text(row))) {
                throw new InvalidInputException(
                        place(row) + ": '" + Values.brief(text(row))
                                + "' isn't a number. Mend it, give the decimal mark (TableFormat.withDecimalMark), or train on the column as categories (Schema.infer's categorical).");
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
        return Arrays.copyOf(checkedNumbers(), size());
    }

    /**
     * {@return the cells as text} Numbers are in one standard spelling, so that {@code 1} and {@code 1.0} are equal.
     *
     * @throws InvalidInputException if one is empty
     */
    public List<String> texts() {
        List<String> cells = IntStream.range(0, size()).mapToObj(this::text).toList();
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
            throw new InvalidInputException(place() + " gives every row weight 0, from line " + lines[0] + " to line "
                    + lines[size() - 1] + ".");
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

    /**
     * {@return the cells as the times of their rows} Numbers stay as they are. ISO months, dates and timestamps, such as 2024-03,
     * 2024-03-31 and 2024-03-31 14:05, become days since 1970. One with no offset is taken as UTC.
     *
     * @throws InvalidInputException if one is missing or is neither; the message gives the line
     */
    public double[] times() {
        if (2 * numberCount() > size()) {
            return numbers();
        }
        return IntStream.range(0, size())
                .mapToDouble(row -> IsoTimes.days(text(row))
                        .orElseThrow(() -> new InvalidInputException(place(row) + ": "
                                + (isMissing(row)
                                        ? "the time is missing."
                                        : "'" + Values.brief(text(row)) + "' isn't a date such as 2024-03-31."))))
                .toArray();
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
        for (int row = 0; texts != null && row < size(); row++) {
            if (Double.isNaN(numbers[row])) {
                throw new InvalidInputException(place(row) + ": "
                        + (text(row).isEmpty()
                                ? "the cell is empty, but must be a number."
                                : "'" + Values.brief(text(row)) + "' isn't a number."));
            }
        }
        return numbers;
    }

    String text(int row) {
        return texts == null || texts[row] == null || Math.abs(numbers[row]) < ColumnBuilder.LONG_NUMBER
                ? Numbers.exact(numbers[row])
                : Spelling.normalized(texts[row], Normalizer.Form.NFC);
    }

    String place(int row) {
        return source + ", line " + lines[row] + ", column '" + name + "'";
    }

    int[] knownRows() {
        return IntStream.range(0, size()).filter(row -> !isMissing(row)).toArray();
    }

    Column select(int[] rows) {
        BitSet fractions = new BitSet();
        IntStream.range(0, rows.length).forEach(i -> fractions.set(i, respelt.get(rows[i])));
        String[] all = texts;
        return new Column(
                source,
                name,
                IntStream.of(rows).mapToLong(row -> lines[row]).toArray(),
                IntStream.of(rows).mapToDouble(row -> numbers[row]).toArray(),
                all == null
                        ? null
                        : IntStream.of(rows).mapToObj(row -> all[row]).toArray(String[]::new),
                fractions);
    }
}
