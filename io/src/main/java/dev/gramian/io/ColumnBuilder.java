package dev.gramian.io;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects a column's cells as they are read. Numbers cost 9 bytes each, and only other cells keep their text. */
final class ColumnBuilder {
    /** Whole numbers from here on may not fit a double, and may be identifiers, so they keep their own digits. */
    static final double LONG_NUMBER = 1e15;

    private static final int MOST_SHARED = 1000;
    private static final int STRING_OVERHEAD = 48;

    private final NumberNotation notation;
    private final boolean spellings;
    private final TableMemoryLimit memory;
    private final Map<String, String> words = new HashMap<>();
    private double[] numbers = new double[4];
    private String @Nullable [] texts;

    private byte[] forms = new byte[numbers.length];

    private int size;

    ColumnBuilder(NumberNotation notation, boolean spellings, TableMemoryLimit memory) {
        this.notation = notation;
        this.spellings = spellings;
        this.memory = memory;
    }

    /** Adds a cell, with its number or NaN if that isn't known, and returns about how many bytes it takes. */
    long addText(String cell, double parsed) {
        double number = Double.isNaN(parsed) ? notation.parse(cell) : parsed;
        byte form = Math.abs(number) < LONG_NUMBER ? NumberSpelling.of(cell, notation.mark()) : NumberSpelling.VERBATIM;
        if (!spellings && form != NumberSpelling.VERBATIM) {
            return addNumber(number, form);
        }
        addNumber(number, form);
        texts = texts == null ? new String[numbers.length] : texts;
        String known = spellings ? null : words.size() < MOST_SHARED ? words.putIfAbsent(cell, cell) : words.get(cell);
        texts[size - 1] = known == null ? cell : known;
        return 1L + Double.BYTES + Integer.BYTES + (known == null ? STRING_OVERHEAD + cell.length() : 0);
    }

    /** Adds a number without its text, and returns about how many bytes it takes. */
    long addNumber(double number, byte spelling) {
        if (size == numbers.length) {
            resize(memory.capacityAfter(size));
        }
        numbers[size] = number;
        forms[size] = spelling;
        size++;
        return 1L + Double.BYTES + (texts == null ? 0 : Integer.BYTES);
    }

    private void resize(int capacity) {
        numbers = Arrays.copyOf(numbers, capacity);
        forms = Arrays.copyOf(forms, capacity);
        texts = texts == null ? null : Arrays.copyOf(texts, capacity);
    }

    Column build(String source, String name, long[] lines) {
        if (numbers.length > size + size / 8) {
            resize(size);
        }
        return new Column(name, new Cells(numbers, forms, texts), new Origin(source, "line", lines));
    }
}
