package dev.gramian.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Text whose cells are separated by white space, with one {@link TableFormat#WHITESPACE} in place of each gap. A quoted
 * cell may hold spaces, and a quote after a backslash, as R writes it. A {@code #} by itself starts a comment.
 */
final class SpacedText extends Reader {
    private final BufferedReader text;
    private final StringBuilder line = new StringBuilder();
    private long above;
    private int given;
    private boolean quoted;

    /** The lines above the table become blank. */
    SpacedText(Reader text, long above) {
        this.text = new BufferedReader(text);
        this.above = above;
    }

    @Override
    public int read(char[] out, int offset, int most) throws IOException {
        if (given == line.length()) {
            String next = text.readLine();
            if (next == null) {
                return -1;
            }
            line.setLength(0);
            given = 0;
            if (next.equals(GuardedReader.END)) {
                line.append(next);
            } else {
                convert(above-- > 0 ? "" : next);
            }
        }
        int count = Math.min(most, line.length() - given);
        line.getChars(given, given + count, out, offset);
        given += count;
        return count;
    }

    private void convert(String next) {
        boolean between = !quoted;
        for (int at = 0; at < next.length(); at++) {
            char c = next.charAt(at);
            char after = at + 1 < next.length() ? next.charAt(at + 1) : ' ';
            if (quoted) {
                boolean escape = after == '"' && (c == '"' || c == '\\');
                at += escape ? 1 : 0;
                quoted = escape || c != '"';
                line.append(escape ? "\"\"" : String.valueOf(c));
            } else if (isGap(c)) {
                between = true;
            } else if (between && c == '#' && isGap(after)) {
                break;
            } else {
                if (between && !line.isEmpty()) {
                    line.append(TableFormat.WHITESPACE);
                }
                quoted = between && c == '"';
                between = false;
                line.append(c);
            }
        }
        line.append('\n');
    }

    private static boolean isGap(char c) {
        return c == ' ' || c == '\t';
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
