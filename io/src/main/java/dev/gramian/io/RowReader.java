package dev.gramian.io;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Splits text into rows of cells. */
final class RowReader {
    static final int MOST_COLUMNS = 100_000;

    private static final char NO_MARK = 0;

    private final Iterator<Row> rows;
    private final String source;
    private final long skipped;
    private final Queue<Row> spare = new ArrayDeque<>();
    private long line;
    private char mark = NO_MARK;
    private boolean spellings;

    RowReader(Reader text, char delimiter, long skipped, String source) {
        this.source = source;
        this.skipped = skipped;
        rows = CsvReader.builder()
                .fieldSeparator(delimiter)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .maxBufferSize(2 * GuardedReader.LONGEST)
                .build(new Handler(), text)
                .iterator();
    }

    /**
     * Has later rows hold their plain numbers as numbers, which spares a string for each.
     *
     * @param spellings whether a fraction needs its text as well
     */
    void parseNumbers(char mark, boolean spellings) {
        this.mark = mark;
        this.spellings = spellings;
    }

    /** Returns the next row, or null at the end. */
    @Nullable
    Row next() {
        try {
            return rows.hasNext() ? rows.next() : null;
        } catch (CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (cause instanceof InvalidInputException known) {
                throw known;
            }
            String problem = String.valueOf(cause.getMessage());
            throw new InvalidInputException(
                    source + ", in the row from line " + (Math.max(line, skipped) + 1) + ": "
                            + (problem.contains("imum")
                                    ? "a quote is never closed, or a row has more than "
                                            + Numbers.count(MOST_COLUMNS, "cell") + "."
                                    : "a quoted cell goes on after its closing quote. Within quotes, a quote must be doubled."),
                    e);
        }
    }

    /** Takes back a row that the caller has finished with, so that a later row can use its memory. */
    void recycle(Row row) {
        spare.add(row);
    }

    /** Makes rows from the characters of their cells, and passes over the rows that are blank or skipped. */
    private final class Handler extends AbstractBaseCsvCallbackHandler<Row> {
        private Row row = new Row();
        private int sizeWithPadding;

        /** The last cell, if it ends as {@link GuardedReader#END} does. No other text has a zero. */
        private String ending = "";

        @Override
        protected void handleBegin(long startingLine) {
            row.begin(startingLine);
            sizeWithPadding = 0;
            ending = "";
        }

        @Override
        protected void handleField(int k, char[] field, int offset, int length, boolean quoted) {
            sizeWithPadding += length;
            if (length > GuardedReader.LONGEST || sizeWithPadding > 2 * GuardedReader.LONGEST) {
                throw new CsvParseException("The row is too long.");
            }
            if (k == MOST_COLUMNS) {
                throw new CsvParseException("The row has more than the maximum number of cells.");
            }
            if (length > 0 && field[offset + length - 1] == 0) {
                ending = new String(field, offset, length);
            }
            int from = offset;
            int to = offset + length;
            while (from < to && isPadding(field[from])) {
                from++;
            }
            while (to > from && isPadding(field[to - 1])) {
                to--;
            }
            add(field, from, to);
        }

        private void add(char[] field, int from, int to) {
            double number = mark == NO_MARK ? Double.NaN : Decimals.parse(field, from, to, mark);
            if (Math.abs(number) < ColumnBuilder.LONG_NUMBER) {
                int first = field[from] == '-' ? from + 1 : from;
                int end = Decimals.afterDigits(field, first, to);
                // Any less plain form, such as 007 or 1e5, is left for the column to judge by its text.
                if (end < to ? field[end] == mark && !spellings : field[first] != '0' || to - from == 1) {
                    row.addNumber(number, end < to);
                    return;
                }
            }
            row.addText(new String(field, from, to - from), number);
        }

        @Override
        protected @Nullable Row buildRecord() {
            if (getRecordType() == RecordType.EMPTY || ending.equals(GuardedReader.END)) {
                return null;
            }
            line = getStartingLineNumber();
            if (ending.endsWith(GuardedReader.END)) {
                throw new InvalidInputException(source + ", line " + line + ": a quote is never closed.");
            }
            if (row.isBlank() || line <= skipped) {
                return null;
            }
            Row whole = row;
            row = spare.isEmpty() ? new Row() : spare.remove();
            return whole;
        }
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
    }
}
