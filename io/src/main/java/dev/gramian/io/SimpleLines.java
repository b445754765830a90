package dev.gramian.io;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/**
 * Splits the first lines of a text, for as long as each is a whole row whose quotes only enclose cells. A table of numbers is all such
 * lines, and this takes a fraction of the CSV parser's time over them. As a reader it gives the rest of the text, for that parser.
 */
final class SimpleLines extends Reader {
    /** Takes the cells of a line, without their quotes. */
    interface CellSink {
        void add(char[] text, int from, int to);

        /** Takes an unquoted cell if it is a plain number, and returns its end. Otherwise returns -1. */
        int addNumber(char[] text, int from);
    }

    private final Reader source;
    private final char delimiter;
    private char[] text = new char[1 << 16];
    private int start;
    private int limit;

    /** The lines that begin before this place are wholly in the buffer. */
    private int whole;

    private long count;

    SimpleLines(Reader source, char delimiter) {
        this.source = source;
        this.delimiter = delimiter;
    }

    /** Returns how many lines have been split. */
    long count() {
        return count;
    }

    /** Passes over whole lines until it has had some number of them. */
    void skipTo(long lines) throws IOException {
        for (; count < lines && hasLine(); count++) {
            while (text[start] != '\n' && text[start] != '\r') {
                start++;
            }
            start += text[start] == '\r' && text[start + 1] == '\n' ? 2 : 1;
        }
    }

    private boolean hasLine() throws IOException {
        while (start >= whole) {
            if (!refill()) {
                return false;
            }
        }
        return true;
    }

    /** Splits the next line. If it isn't simple, or has no line end, it is left unread and the cells given so far are void. */
    boolean split(CellSink cells) throws IOException {
        if (!hasLine()) {
            return false;
        }
        int at = start;
        for (int k = 0; k < RowReader.MOST_COLUMNS; k++) {
            int end = cells.addNumber(text, at);
            at = end >= 0 ? end : cell(at, cells);
            char next = at < 0 ? '"' : text[at++];
            if (next == '\n' || next == '\r') {
                start = next == '\r' && text[at] == '\n' ? at + 1 : at;
                count++;
                return true;
            }
            if (next != delimiter) {
                break;
            }
        }
        return false;
    }

    /** Gives one cell and returns the place after it, or -1 if its quote isn't closed on this line. */
    private int cell(int from, CellSink cells) {
        if (text[from] != '"') {
            int end = find(delimiter, from);
            cells.add(text, from, end);
            return end;
        }
        int end = find('"', from + 1);
        cells.add(text, from + 1, end);
        return text[end] == '"' ? end + 1 : -1;
    }

    /** Returns the place of the next given character, quote or line end. */
    private int find(char wanted, int from) {
        int at = from;
        for (char c = text[at]; c != wanted && (c > '"' || (c != '"' && c != '\n' && c != '\r')); c = text[at]) {
            at++;
        }
        return at;
    }

    private boolean refill() throws IOException {
        limit -= start;
        System.arraycopy(text, start, text, 0, limit);
        start = 0;
        whole = 0;
        if (limit == text.length) {
            text = Arrays.copyOf(text, 2 * limit);
        }
        int fresh = source.read(text, limit, text.length - limit);
        int searched = Math.max(0, limit - 1);
        limit += Math.max(0, fresh);
        for (int at = limit - 1; at >= searched && whole == 0; at--) {
            // A carriage return at the very end may yet be followed by a line feed.
            whole = text[at] == '\n' || (text[at] == '\r' && at < limit - 1) ? at + 1 : 0;
        }
        return fresh >= 0;
    }

    @Override
    public int read(char[] out, int offset, int most) throws IOException {
        if (start == limit) {
            return source.read(out, offset, most);
        }
        int given = Math.min(most, limit - start);
        System.arraycopy(text, start, out, offset, given);
        start += given;
        return given;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
