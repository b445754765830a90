package dev.gramian.io;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of a row, without their padding, and the line on which it starts. A cell is held as text, or as a number if
 * its text isn't needed. A reader fills the same few rows again and again.
 */
final class Row {
    private static final byte TEXT = Byte.MIN_VALUE;

    /** Each is a {@link NumberSpelling}, or {@link #TEXT}. */
    private byte[] kinds = new byte[16];

    private double[] numbers = new double[kinds.length];
    private String[] texts = new String[kinds.length];
    private int width;
    private int firstText;
    private int afterTexts;
    private int textLength;
    private boolean blank;
    private long line;

    /** Empties the row, to hold the one that starts on a line. */
    void begin(long line) {
        this.line = line;
        Arrays.fill(texts, Math.min(firstText, afterTexts), afterTexts, "");
        firstText = Integer.MAX_VALUE;
        afterTexts = 0;
        width = 0;
        textLength = 0;
        blank = true;
    }

    void addNumber(double number, byte spelling) {
        int k = extend(spelling);
        numbers[k] = number;
        blank = false;
    }

    /** The number is NaN unless the cell has been parsed as one. */
    void addText(String cell, double number) {
        int k = extend(TEXT);
        texts[k] = cell;
        firstText = Math.min(firstText, k);
        afterTexts = k + 1;
        numbers[k] = number;
        textLength += cell.length();
        blank &= cell.isEmpty();
    }

    private int extend(byte kind) {
        if (width == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * width);
            numbers = Arrays.copyOf(numbers, 2 * width);
            texts = Arrays.copyOf(texts, 2 * width);
        }
        kinds[width] = kind;
        return width++;
    }

    long line() {
        return line;
    }

    int width() {
        return width;
    }

    boolean isBlank() {
        return blank;
    }

    /** Returns the number of characters in the cells that are held as text. */
    int textLength() {
        return textLength;
    }

    boolean isText(int k) {
        return kinds[k] == TEXT;
    }

    /** Returns a cell's text, or the standard spelling of its number. */
    String cell(int k) {
        return isText(k) ? texts[k] : Numbers.exact(numbers[k]);
    }

    List<String> cells() {
        return IntStream.range(0, width).mapToObj(this::cell).toList();
    }

    long filled() {
        return cells().stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Adds a cell to a column, and returns about how many bytes it takes there. */
    long addTo(ColumnBuilder column, int k) {
        return isText(k) ? column.addText(texts[k], numbers[k]) : column.addNumber(numbers[k], kinds[k]);
    }
}
