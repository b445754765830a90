package dev.gramian.io;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.Spelling;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a column. The arrays may have spare room at their ends.
 *
 * @param numbers NaN for a cell that isn't a number
 * @param spellings each number's {@link NumberSpelling}
 * @param texts null for a cell that doesn't need its own, and null altogether if none does, so that all are numbers
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Cells(double[] numbers, byte[] spellings, String @Nullable [] texts) {
    boolean areAllNumbers() {
        return texts == null;
    }

    boolean isNumber(int row) {
        return !Double.isNaN(numbers[row]);
    }

    /** Says whether {@link #raw} has only the cell's value, and not its text. */
    boolean isRespelt(int row) {
        return spellings[row] == NumberSpelling.LOST && (texts == null || texts[row] == null);
    }

    /** Returns the cell's own text if that was kept. */
    String raw(int row) {
        return texts == null || texts[row] == null ? NumberSpelling.write(numbers[row], spellings[row]) : texts[row];
    }

    /** Returns the cell as the name of a level, which keeps a number's zeros but not its decimal comma. */
    String level(int row) {
        return !isNumber(row) || spellings[row] == NumberSpelling.VERBATIM
                ? Spelling.normalized(raw(row), Normalizer.Form.NFC)
                : NumberSpelling.write(numbers[row], spellings[row]);
    }

    /** Returns the cell, with a number in its standard spelling. */
    String standard(int row) {
        return Math.abs(numbers[row]) < ColumnBuilder.LONG_NUMBER ? Numbers.exact(numbers[row]) : level(row);
    }

    /** Returns these cells, with some numbers as missing values. */
    Cells without(double[] codes, int size) {
        int[] rows = IntStream.range(0, codes.length == 0 ? 0 : size)
                .filter(row -> DoubleStream.of(codes).anyMatch(code -> code == numbers[row]))
                .toArray();
        if (rows.length == 0) {
            return this;
        }
        String[] words = texts == null ? new String[size] : texts.clone();
        Cells rest = new Cells(numbers.clone(), spellings.clone(), words);
        for (int row : rows) {
            words[row] = raw(row);
            rest.numbers[row] = Double.NaN;
            rest.spellings[row] = NumberSpelling.MISSING;
        }
        return rest;
    }

    /** Returns some parts end to end, each up to its own size. */
    static Cells concat(List<Cells> parts, int[] sizes) {
        int total = IntStream.of(sizes).sum();
        Cells whole = new Cells(
                new double[total],
                new byte[total],
                parts.stream().allMatch(Cells::areAllNumbers) ? null : new String[total]);
        for (int p = 0, at = 0; p < sizes.length; at += sizes[p++]) {
            Cells part = parts.get(p);
            System.arraycopy(part.numbers, 0, whole.numbers, at, sizes[p]);
            System.arraycopy(part.spellings, 0, whole.spellings, at, sizes[p]);
            if (part.texts != null && whole.texts != null) {
                System.arraycopy(part.texts, 0, whole.texts, at, sizes[p]);
            }
        }
        return whole;
    }

    Cells select(int[] rows) {
        byte[] some = new byte[rows.length];
        IntStream.range(0, rows.length).forEach(i -> some[i] = spellings[rows[i]]);
        String[] all = texts;
        return new Cells(
                IntStream.of(rows).mapToDouble(row -> numbers[row]).toArray(),
                some,
                all == null
                        ? null
                        : IntStream.of(rows).mapToObj(row -> all[row]).toArray(String[]::new));
    }
}
