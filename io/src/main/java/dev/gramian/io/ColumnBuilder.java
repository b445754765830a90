package dev.gramian.io;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects a column's cells as they are read. Numbers cost 8 bytes each, and only other cells keep their text. */
final class ColumnBuilder {
    /** Whole numbers from here on may not fit a double, and may be identifiers, so they keep their own digits. */
    static final double LONG_NUMBER = 1e15;

    private static final int MOST_SHARED = 1000;
    private static final int STRING_OVERHEAD = 48;

    private final NumberNotation notation;
    private final boolean spellings;
    private final TableMemoryLimit allowance;
    private final Map<String, String> words = new HashMap<>();
    private double[] numbers = new double[4];
    private String @Nullable [] texts;

    /** The words of a {@link BitSet}, whose own {@code set} would cost a branch that can't be predicted. */
    private long[] fractions = new long[1];

    private int size;

    ColumnBuilder(NumberNotation notation, boolean spellings, TableMemoryLimit allowance) {
        this.notation = notation;
        this.spellings = spellings;
        this.allowance = allowance;
    }

    /** Adds a cell, with its number or NaN if that isn't known, and returns about how many bytes it takes. */
    long addText(String cell, double parsed) {
        double number = Double.isNaN(parsed) ? notation.parse(cell) : parsed;
        boolean fraction = cell.indexOf(notation.mark()) >= 0;
        // A word of digits, such as 007 or 1e5, may be a string.
        if (!spellings && Math.abs(number) < LONG_NUMBER && (fraction || isPlainInteger(cell))) {
            return addNumber(number, fraction);
        }
        addNumber(number, fraction);
        texts = texts == null ? new String[numbers.length] : texts;
        String known = spellings ? null : words.size() < MOST_SHARED ? words.putIfAbsent(cell, cell) : words.get(cell);
        texts[size - 1] = known == null ? cell : known;
        return (long) Double.BYTES + Integer.BYTES + (known == null ? STRING_OVERHEAD + cell.length() : 0);
    }

    /** Adds a number without its text, and returns about how many bytes it takes. */
    long addNumber(double number, boolean fraction) {
        if (size == numbers.length) {
            resize(allowance.capacityAfter(size));
        }
        numbers[size] = number;
        fractions[size >> 6] |= (fraction ? 1L : 0L) << size;
        size++;
        return (long) Double.BYTES + (texts == null ? 0 : Integer.BYTES);
    }

    private void resize(int capacity) {
        numbers = Arrays.copyOf(numbers, capacity);
        fractions = Arrays.copyOf(fractions, capacity / Long.SIZE + 1);
        texts = texts == null ? null : Arrays.copyOf(texts, capacity);
    }

    private static boolean isPlainInteger(String number) {
        int first = number.charAt(0) == '-' ? 1 : 0;
        return number.equals("0") || (number.charAt(first) > '0' && number.indexOf('e') < 0 && number.indexOf('E') < 0);
    }

    Column build(String source, String name, long[] lines) {
        if (numbers.length > size + size / 8) {
            resize(size);
        }
        return new Column(source, name, lines, numbers, texts, BitSet.valueOf(fractions));
    }
}
