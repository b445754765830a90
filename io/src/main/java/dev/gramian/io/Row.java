package dev.gramian.io;

import java.util.List;

/** The cells of a row that isn't blank, without their padding, and the line on which it starts. */
record Row(long line, List<String> cells) {
    static String strip(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isPadding(cell.charAt(from))) {
            from++;
        }
        while (to > from && isPadding(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
    }

    int width() {
        return cells.size();
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
}
