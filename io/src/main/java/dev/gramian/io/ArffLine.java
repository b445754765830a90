package dev.gramian.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Splits a line of ARFF into values, at commas and white space. Braces are values of their own. */
final class ArffLine {
    /** A value, which is no brace, keyword or question mark if it was in quotes. */
    record Token(String text, boolean quoted) {
        boolean is(String word) {
            return !quoted && text.equalsIgnoreCase(word);
        }
    }

    private ArffLine() {}

    /** Returns the values before any comment, or nothing if a quote isn't closed. */
    static Optional<List<Token>> split(String line) {
        List<Token> tokens = new ArrayList<>();
        int at = 0;
        while (at < line.length() && line.charAt(at) != '%') {
            char first = line.charAt(at);
            if (first <= ' ' || first == ',') {
                at++;
            } else if (first == '\'' || first == '"') {
                StringBuilder text = new StringBuilder();
                for (at++; at < line.length() && line.charAt(at) != first; at++) {
                    boolean escape = line.charAt(at) == '\\' && at + 1 < line.length();
                    at += escape ? 1 : 0;
                    text.append(escape ? escaped(line.charAt(at)) : line.charAt(at));
                }
                if (at++ == line.length()) {
                    return Optional.empty();
                }
                tokens.add(new Token(text.toString().strip(), true));
            } else {
                int from = at++;
                while (!isBrace(first)
                        && at < line.length()
                        && line.charAt(at) > ' '
                        && line.charAt(at) != ','
                        && !isBrace(line.charAt(at))) {
                    at++;
                }
                tokens.add(new Token(line.substring(from, at), false));
            }
        }
        return Optional.of(tokens);
    }

    private static boolean isBrace(char c) {
        return c == '{' || c == '}';
    }

    private static char escaped(char c) {
        return c == 'n' ? '\n' : c == 't' ? '\t' : c == 'r' ? '\r' : c;
    }
}
