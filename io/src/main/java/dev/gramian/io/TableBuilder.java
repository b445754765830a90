package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.io.internal.JavaValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes a {@link Table} from columns in memory. It copies them, and isn't thread-safe. */
public final class TableBuilder {
    static final String SOURCE = "The table";

    private final Map<String, Column> columns = new LinkedHashMap<>();
    private Origin origin = new Origin(SOURCE, "row", new long[0]);

    TableBuilder() {}

    /**
     * {@return this builder, with a column of numbers}
     *
     * @param name a name that no column has yet
     * @param values one for each row, with NaN for a missing one
     * @throws InvalidInputException if the name is taken, the other columns have another length, or a value is infinite
     */
    public TableBuilder add(String name, double... values) {
        return add(name, DoubleStream.of(values).boxed().toList());
    }

    /**
     * {@return this builder, with a column of any type} Numbers make a column of numbers, and the dates and times of {@code
     * java.time} one of times. Any other value is its text, and is never taken for a number.
     *
     * @param name a name that no column has yet
     * @param values one for each row, with null, NaN or an empty optional for a missing one
     * @throws InvalidInputException if the name is taken, the other columns have another length, or a value is infinite
     */
    public TableBuilder add(String name, List<?> values) {
        if (columns.containsKey(name)) {
            throw new InvalidInputException("The table already has a column '" + name + "'.");
        }
        if (columns.isEmpty()) {
            origin = new Origin(
                    SOURCE,
                    "row",
                    LongStream.range(0, Require.atLeast("The number of rows", values.size(), 1))
                            .toArray());
        } else if (values.size() != origin.numbers().length) {
            throw new InvalidInputException("The column '" + name + "' has " + Numbers.count(values.size(), "value")
                    + ", but the table has " + Numbers.count(origin.numbers().length, "row") + ".");
        }
        columns.put(Objects.requireNonNull(name, "name"), column(name, values));
        return this;
    }

    private Column column(String name, List<?> values) {
        double[] numbers = new double[values.size()];
        byte[] spellings = new byte[numbers.length];
        String[] texts = new String[numbers.length];
        boolean words = false;
        int row = 0;
        for (Object given : values) {
            Object value = JavaValues.present(given);
            numbers[row] = value instanceof Number number ? number.doubleValue() + 0.0 : Double.NaN;
            if (Double.isInfinite(numbers[row])) {
                throw new InvalidInputException(
                        SOURCE + ", " + origin.of(row) + ", column '" + name + "': the number is infinite.");
            }
            if (!(Math.abs(numbers[row]) < ColumnBuilder.LONG_NUMBER)) {
                texts[row] = value == null ? "" : JavaValues.text(value);
                spellings[row] = NumberSpelling.VERBATIM;
            }
            words |= value != null && !(value instanceof Number);
            row++;
        }
        boolean allNumbers = Stream.of(texts).allMatch(Objects::isNull);
        Column column = new Column(name, new Cells(numbers, spellings, allNumbers ? null : texts), origin);
        // With numbers among the words, the column is judged as a file's is.
        return words && column.numberCount() == 0 ? column.as(Column.Declared.TEXT) : column;
    }

    /**
     * {@return the table of the columns so far}
     *
     * @throws InvalidInputException if there are none
     */
    public Table build() {
        Require.atLeast("The number of columns", columns.size(), 1);
        return new Table(SOURCE, List.copyOf(columns.values()), List.of(), List.of(), List.of());
    }
}
