package dev.gramian.io;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Splits text into rows of cells. */
final class RowReader implements RowStream {
    static final int MOST_COLUMNS = 100_000;

    private static final String TOO_LONG = "a quote is never closed, or the row is too long.";

    private final SimpleLines simple;
    private final SimpleLines.CellSink cells = new SimpleLines.CellSink() {
        @Override
        public void add(char[] text, int from, int to) {
            RowReader.this.add(text, from, to);
        }

        @Override
        public int addNumber(char[] text, int from) {
            if (decimals == null || !scans) {
                return -1;
            }
            double number = decimals.scan(text, from, text.length);
            char next = text[decimals.end()];
            return (next == delimiter || next == '\n' || next == '\r') && addIfPlain(number, decimals, text, from)
                    ? decimals.end()
                    : -1;
        }
    };
    private final char delimiter;
    private final String source;
    private final long above;
    private final long skipped;
    private final Queue<Row> spare = new ArrayDeque<>();
    private Row row = new Row();

    /** The CSV parser, which takes over from the first line that isn't simple. */
    private @Nullable Iterator<Row> parsed;

    private long line;
    private @Nullable Decimals decimals;
    private char mark;
    private boolean spellings;

    /** Whether a number can be read before its cell's end is known, because it can't run on past a delimiter. */
    private boolean scans;

    /**
     * Makes a reader that passes over some lines.
     *
     * @param above the first lines, which may hold anything
     * @param skipped those and any more, which must be rows
     */
    RowReader(Reader text, char delimiter, long above, long skipped, String source) {
        this.above = above;
        this.source = source;
        this.skipped = skipped;
        this.delimiter = delimiter;
        simple = new SimpleLines(delimiter == TableFormat.WHITESPACE ? new SpacedText(text, above) : text, delimiter);
    }

    @Override
    public void parseNumbers(char mark, boolean spellings) {
        decimals = new Decimals(mark);
        this.mark = mark;
        scans = delimiter != mark && "+-0123456789".indexOf(delimiter) < 0;
        this.spellings = spellings;
    }

    @Override
    public @Nullable Row next() {
        try {
            if (parsed == null) {
                simple.skipTo(above);
            }
            while (parsed == null) {
                row.begin(simple.count() + 1);
                if (simple.split(cells)) {
                    Row whole = finish();
                    if (whole != null) {
                        return whole;
                    }
                } else {
                    parsed = CsvReader.builder()
                            .fieldSeparator(delimiter)
                            .allowExtraFields(true)
                            .allowMissingFields(true)
                            .trimWhitespacesAroundQuotes(true)
                            .maxBufferSize(2 * GuardedReader.LONGEST)
                            .build(new Handler(), simple)
                            .iterator();
                }
            }
            return parsed.hasNext() ? parsed.next() : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (cause instanceof InvalidInputException known) {
                throw known;
            }
            // The parser has two faults of its own, a stray character and a full buffer, and only their text differs.
            String problem = String.valueOf(cause.getMessage()).contains("closing quote")
                    ? "a quoted cell goes on after its closing quote. Within quotes, a quote must be doubled."
                    : TOO_LONG;
            throw new InvalidInputException(inNextRow(problem), e);
        }
    }

    private String inNextRow(String problem) {
        return source + ", in the row from line " + (Math.max(line, skipped) + 1) + ": " + problem;
    }

    @Override
    public void recycle(Row row) {
        spare.add(row);
    }

    /** Returns the rows at the start of a text, up to any fault. */
    static List<Row> sample(String start, char delimiter, long above) {
        RowReader rows = new RowReader(new StringReader(start), delimiter, above, above, "");
        List<Row> sample = new ArrayList<>();
        try {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                sample.add(row);
            }
        } catch (InvalidInputException e) {
            // Under the wrong delimiter quotes make no sense. Under the right one, the fault is met again later.
        }
        return sample;
    }

    /** Makes rows from the characters of their cells, and passes over the rows that are blank or skipped. */
    private final class Handler extends AbstractBaseCsvCallbackHandler<Row> {
        private int sizeWithPadding;

        /** The last cell, if it ends as {@link GuardedReader#END} does. No other text has a zero. */
        private String ending = "";

        @Override
        protected void handleBegin(long startingLine) {
            row.begin(simple.count() + startingLine);
            sizeWithPadding = 0;
            ending = "";
        }

        @Override
        protected void handleField(int k, char[] field, int offset, int length, boolean quoted) {
            sizeWithPadding += length;
            if (length > GuardedReader.LONGEST || sizeWithPadding > 2 * GuardedReader.LONGEST) {
                throw new InvalidInputException(inNextRow(TOO_LONG));
            }
            if (k == MOST_COLUMNS) {
                throw new InvalidInputException(inNextRow("the row has more than " + Numbers.count(MOST_COLUMNS, "cell")
                        + ". Check the delimiter, or use LIBSVM's format."));
            }
            if (length > 0 && field[offset + length - 1] == 0) {
                ending = new String(field, offset, length);
            }
            add(field, offset, offset + length);
        }

        @Override
        protected @Nullable Row buildRecord() {
            if (getRecordType() == RecordType.EMPTY || ending.equals(GuardedReader.END)) {
                return null;
            }
            if (ending.endsWith(GuardedReader.END)) {
                throw new InvalidInputException(source + ", line " + row.line() + ": a quote is never closed.");
            }
            return finish();
        }
    }

    private void add(char[] field, int start, int end) {
        int from = start;
        int to = end;
        while (from < to && isPadding(field[from])) {
            from++;
        }
        while (to > from && isPadding(field[to - 1])) {
            to--;
        }
        double number = decimals == null ? Double.NaN : decimals.parse(field, from, to);
        if (decimals == null || decimals.end() < to || !addIfPlain(number, decimals, field, from)) {
            row.addText(new String(field, from, to - from), number);
        }
    }

    /** Any less plain form of a number, such as 007 or +5, is left for the column to judge by its text. */
    private boolean addIfPlain(double number, Decimals scanned, char[] text, int from) {
        if (!(Math.abs(number) < ColumnBuilder.LONG_NUMBER)) {
            return false;
        }
        byte spelling = scanned.spelling(text, from);
        boolean plain = scanned.hadMark()
                ? (spellings ? spelling > 0 && mark == '.' && number != 0 : spelling != NumberSpelling.VERBATIM)
                : text[text[from] == '-' ? from + 1 : from] > '0' || scanned.end() - from == 1;
        if (plain) {
            row.addNumber(number, spelling);
        }
        return plain;
    }

    /** Returns the row whose cells have been added, unless it is blank or is to be skipped. */
    private @Nullable Row finish() {
        line = row.line();
        if (row.isBlank() || line <= skipped) {
            return null;
        }
        Row whole = row;
        row = spare.isEmpty() ? new Row() : spare.remove();
        return whole;
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
    }
}
