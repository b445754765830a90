package dev.gramian.io;

import dev.gramian.core.internal.runtime.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * How a number was written, in one byte, so that a column needn't keep its text in case it is a code such as 250.10. A
 * positive value is the number of decimal places.
 */
final class NumberSpelling {
    static final byte STANDARD = 0;

    /** It has an exponent, grouped digits or the like, and its text isn't kept. */
    static final byte LOST = -1;

    /** It is a word of digits, such as 007 or 1e5, and its text is kept. */
    static final byte VERBATIM = -2;

    /** It is a number that stands for no value, and its text is kept. */
    static final byte MISSING = -3;

    /** A double holds this many digits, whatever they are. */
    private static final int MOST_DIGITS = 15;

    private NumberSpelling() {}

    /** Takes a sign, digits, a decimal mark and more digits. */
    static byte ofFraction(char[] text, int from, int mark, int to) {
        int first = text[from] == '-' ? from + 1 : from;
        if (text[first] == '0' && mark > first + 1) {
            return VERBATIM;
        }
        return text[first] < '0' || mark == to - 1 || to - first > MOST_DIGITS + 1 ? LOST : (byte) (to - mark - 1);
    }

    /** Takes any cell that is a number. */
    static byte of(String cell, char mark) {
        int at = cell.indexOf(mark);
        if (at < 0) {
            char first = cell.charAt(cell.charAt(0) == '-' ? 1 : 0);
            return cell.equals("0") || (first > '0' && cell.indexOf('e') < 0 && cell.indexOf('E') < 0)
                    ? STANDARD
                    : VERBATIM;
        }
        for (int k = cell.length() - 1; k > 0; k--) {
            if (k != at && (cell.charAt(k) < '0' || cell.charAt(k) > '9')) {
                return LOST;
            }
        }
        return ofFraction(cell.toCharArray(), 0, at, cell.length());
    }

    /** Returns a number with its decimal places, after a point, or else in its standard spelling. */
    static String write(double number, byte spelling) {
        return spelling > 0
                ? BigDecimal.valueOf(number)
                        .setScale(spelling, RoundingMode.HALF_EVEN)
                        .toPlainString()
                : Numbers.exact(number);
    }
}
