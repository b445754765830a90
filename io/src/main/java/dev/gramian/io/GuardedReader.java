package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Numbers;
import java.io.IOException;
import java.io.Reader;

/**
 * Text with its start held for inspection. It refuses a line that is too long or isn't text, and ends with a line of its
 * own: the CSV parser lets an unclosed quote swallow all that follows, and that line shows it.
 */
final class GuardedReader extends Reader {
    static final String END = "\u0000end\u0000";
    static final int LONGEST = 4_000_000;

    private static final int LOOK = 1 << 16;
    private static final int FEWEST_LINES = 6;

    private final Reader text;
    private final String source;
    private final String start;
    private final boolean whole;
    private String pending;
    private int at;
    private boolean ended;
    private long line = 1;
    private int length;
    private char previous;

    GuardedReader(Reader text, String source) throws IOException {
        this.text = text;
        this.source = source;
        StringBuilder head = new StringBuilder();
        char[] buffer = new char[LOOK];
        int count = 0;
        while (count >= 0 && (head.length() < LOOK || (line < FEWEST_LINES && head.length() < LONGEST))) {
            count = next(buffer, 0, LOOK);
            head.append(buffer, 0, Math.max(0, count));
        }
        whole = count < 0;
        start = head.indexOf("\uFEFF") == 0 ? head.substring(1) : head.toString();
        pending = start;
    }

    /** Returns the first whole lines: some tens of thousands of characters. */
    String start() {
        return whole ? start : start.substring(0, Math.max(start.lastIndexOf('\n'), start.lastIndexOf('\r')) + 1);
    }

    private int next(char[] out, int offset, int most) throws IOException {
        int count = text.read(out, offset, most);
        int end = offset + count;
        for (int i = offset; i < end; i++) {
            // Of a run of ordinary characters, only the last needs a look.
            int last = Math.max(i, nextControl(out, i, end) - 1);
            length += last - i;
            i = last;
            inspect(out[i]);
        }
        return count;
    }

    private static int nextControl(char[] text, int from, int to) {
        int at = from;
        while (at < to && text[at] > '\r') {
            at++;
        }
        return at;
    }

    private void inspect(char c) {
        if (c == 0) {
            throw new InvalidInputException(source + ", line " + line
                    + ": this isn't text. If it is in another encoding, name that (TableFormat.withEncoding).");
        }
        if (c == '\r' || c == '\n') {
            line += c == '\n' && previous == '\r' ? 0 : 1;
            length = -1;
        }
        previous = c;
        if (++length > LONGEST) {
            throw new TooLargeException(source + ", line " + line + ": a line can have at most "
                    + Numbers.count(LONGEST, "character") + ".");
        }
    }

    @Override
    public int read(char[] out, int offset, int most) throws IOException {
        if (at == pending.length()) {
            int count = ended ? -1 : next(out, offset, most);
            if (count >= 0 || ended) {
                return count;
            }
            ended = true;
            pending = "\n" + END;
            at = 0;
        }
        int count = Math.min(most, pending.length() - at);
        pending.getChars(at, at + count, out, offset);
        at += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
