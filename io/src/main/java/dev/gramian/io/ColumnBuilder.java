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
    private final Map<String, String> words = new HashMap<>();
    private double[] numbers = new double[4];
    private String @Nullable [] texts;
    private final BitSet respelt = new BitSet();
    private int size;

    ColumnBuilder(NumberNotation notation, boolean spellings) {
        this.notation = notation;
        this.spellings = spellings;
    }

    /** Adds a cell, and returns about how many bytes it takes. */
    long add(String cell) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, size + size / 2);
            texts = texts == null ? null : Arrays.copyOf(texts, numbers.length);
        }
        numbers[size] = notation.parse(cell);
        long bytes = Double.BYTES;
        boolean fraction = cell.indexOf(notation.mark()) >= 0;
        // A word of digits, such as 007 or 1e5, may be a string.
        if (spellings || !(Math.abs(numbers[size]) < LONG_NUMBER) || (!fraction && !isPlainInteger(cell))) {
            texts = texts == null ? new String[numbers.length] : texts;
            String known =
                    spellings ? null : words.size() < MOST_SHARED ? words.putIfAbsent(cell, cell) : words.get(cell);
            texts[size] = known == null ? cell : known;
            bytes += known == null ? STRING_OVERHEAD + cell.length() : 0;
        }
        if (fraction) {
            respelt.set(size);
        }
        size++;
        return bytes + (texts == null ? 0 : Integer.BYTES);
    }

    private static boolean isPlainInteger(String number) {
        int first = number.charAt(0) == '-' ? 1 : 0;
        return number.equals("0") || (number.charAt(first) > '0' && number.indexOf('e') < 0 && number.indexOf('E') < 0);
    }

    Column build(String source, String name, long[] lines) {
        numbers = Arrays.copyOf(numbers, size);
        return new Column(source, name, lines, numbers, texts, respelt);
    }
}
