package dev.gramian.io;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects a column's cells as they are read. Numbers cost 8 bytes each, and only other cells keep their text. */
final class ColumnBuilder {
    /** Whole numbers from here on may not fit a double, and may be identifiers, so they keep their own digits. */
    private static final double LONG_NUMBER = 1e15;

    private double[] numbers = new double[4];
    private String @Nullable [] texts;
    private int size;

    void add(String cell) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, size + size / 2);
            texts = texts == null ? null : Arrays.copyOf(texts, numbers.length);
        }
        numbers[size] = Decimals.parse(cell);
        if (!(Math.abs(numbers[size]) < LONG_NUMBER)) {
            texts = texts == null ? new String[numbers.length] : texts;
            texts[size] = cell;
        }
        size++;
    }

    Column build(String source, String name, long[] lines) {
        numbers = Arrays.copyOf(numbers, size);
        return new Column(source, name, lines, numbers, texts);
    }
}
