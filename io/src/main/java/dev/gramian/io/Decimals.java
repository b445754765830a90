package dev.gramian.io;

import com.fasterxml.jackson.core.io.NumberInput;

/** Reads plain decimal numbers, and nothing else that {@link Double#parseDouble} would take. */
final class Decimals {
    /** Whole numbers below this are exact doubles, and so are the powers of ten in the table. */
    private static final long EXACT = 1L << 53;

    /** A mantissa below this has room for another digit. */
    private static final long ROOM = Long.MAX_VALUE / 10;

    private static final double[] POWERS_OF_TEN = new double[23];
    private static final long[] POWERS_OF_FIVE = new long[POWERS_OF_TEN.length];

    static {
        for (int k = 0; k < POWERS_OF_TEN.length; k++) {
            POWERS_OF_FIVE[k] = k == 0 ? 1 : 5 * POWERS_OF_FIVE[k - 1];
            POWERS_OF_TEN[k] = (double) POWERS_OF_FIVE[k] * (1 << k);
        }
    }

    private final char mark;

    /** What the last scan found: the place after its digits, and the place of its decimal mark or else -1. */
    private int end;

    private int markAt;

    Decimals(char mark) {
        this.mark = mark;
    }

    int end() {
        return end;
    }

    /** Returns how the number that was last scanned is written, as a {@link NumberSpelling}. */
    byte spelling(char[] text, int from) {
        return markAt < 0 ? NumberSpelling.STANDARD : NumberSpelling.ofFraction(text, from, markAt, end);
    }

    boolean hadMark() {
        return markAt >= 0;
    }

    /** Returns the nearest double, or NaN if the text isn't a finite decimal number. */
    static double parse(String text) {
        return parse(text.toCharArray(), 0, text.length(), '.');
    }

    /** The same, for a range of characters and any decimal mark. */
    static double parse(char[] text, int from, int to, char mark) {
        return new Decimals(mark).parse(text, from, to);
    }

    double parse(char[] text, int from, int to) {
        double number = scan(text, from, to);
        if (end == to) {
            return number;
        }
        return end - afterSign(text, from, to) > (hadMark() ? 1 : 0) && isExponent(text, end, to)
                ? general(text, from, to, mark)
                : Double.NaN;
    }

    /** Reads a sign, digits and a decimal mark for as far as they go, and returns their number or NaN. */
    double scan(char[] text, int from, int to) {
        int first = afterSign(text, from, to);
        int at = first;
        int point = -1;
        long mantissa = 0;
        for (; at < to; at++) {
            char c = text[at];
            if (isDigit(c)) {
                mantissa = mantissa < ROOM ? 10 * mantissa + (c - '0') : Long.MAX_VALUE;
            } else if (c == mark && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        end = at;
        markAt = point;
        if (at - first == (point < 0 ? 0 : 1)) {
            return Double.NaN;
        }
        int places = point < 0 ? 0 : at - point - 1;
        if (places < POWERS_OF_TEN.length && mantissa < Long.MAX_VALUE) {
            // One division of exact numbers is correctly rounded.
            double quotient = mantissa / POWERS_OF_TEN[places];
            double size = mantissa < EXACT ? quotient : corrected(quotient, mantissa, places);
            if (!Double.isNaN(size)) {
                // Subtracting reads -0 as 0.
                return text[from] == '-' ? 0 - size : size;
            }
        }
        return general(text, from, at, mark);
    }

    /**
     * Corrects the quotient of a mantissa that had to be rounded, which is then at most one double away from the right
     * one. The remainder of the division decides. It is small, so it is exact although its two terms overflow, and the
     * divisor is odd, so there are no ties. The result is NaN in the few cases where that doesn't hold.
     *
     * <p>Doubles that were written with 17 digits come here. The general parser is slow on some of those.
     */
    private static double corrected(double quotient, long mantissa, int places) {
        long bits = Double.doubleToRawLongBits(quotient);
        long fraction = bits & (EXACT / 2 - 1);
        int shift = 52 - Math.getExponent(quotient) - places;
        long divisor = POWERS_OF_FIVE[places];
        long remainder = (mantissa << shift) - (EXACT / 2 + fraction) * divisor;
        int step = (Long.signum(2 * remainder - divisor) + Long.signum(2 * remainder + divisor)) / 2;
        // Doubles are closer together just below a power of two.
        return shift < 0 || (fraction == 0 && remainder < 0) ? Double.NaN : Double.longBitsToDouble(bits + step);
    }

    private static double general(char[] text, int from, int to, char mark) {
        double value = mark == '.'
                ? NumberInput.parseDouble(text, from, to - from, true)
                : NumberInput.parseDouble(new String(text, from, to - from).replace(mark, '.'), true);
        return Double.isFinite(value) ? value : Double.NaN;
    }

    private static boolean isExponent(char[] text, int from, int to) {
        int first = afterSign(text, from + 1, to);
        int at = afterDigits(text, first, to);
        return (text[from] == 'e' || text[from] == 'E') && at > first && at == to;
    }

    private static int afterDigits(char[] text, int from, int to) {
        int at = from;
        while (at < to && isDigit(text[at])) {
            at++;
        }
        return at;
    }

    private static int afterSign(char[] text, int at, int to) {
        return at < to && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
