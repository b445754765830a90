package dev.gramian.io;

import java.util.stream.DoubleStream;

/** Reads plain decimal numbers, and nothing else that {@link Double#parseDouble} would take. */
final class Decimals {
    /** Whole numbers of this many digits, and the powers of ten up to them, are exact doubles. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS =
            DoubleStream.iterate(1, power -> power * 10).limit(EXACT_DIGITS + 1).toArray();

    private Decimals() {}

    /** Returns the nearest double, or NaN if the text isn't a finite decimal number. */
    static double parse(String text) {
        int at = afterSign(text, 0);
        long mantissa = 0;
        int digits = 0;
        int beforePoint = -1;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (isDigit(c)) {
                mantissa = 10 * mantissa + (c - '0');
                digits++;
            } else if (c == '.' && beforePoint < 0) {
                beforePoint = digits;
            } else {
                break;
            }
        }
        if (digits == 0 || (at < text.length() && !isExponent(text, at))) {
            return Double.NaN;
        }
        if (at == text.length() && digits <= EXACT_DIGITS) {
            // One division of exact numbers is correctly rounded.
            return (text.charAt(0) == '-' ? -mantissa : mantissa) / POWERS[beforePoint < 0 ? 0 : digits - beforePoint];
        }
        double value = Double.parseDouble(text);
        return Double.isFinite(value) ? value : Double.NaN;
    }

    private static boolean isExponent(String text, int from) {
        int first = afterSign(text, from + 1);
        int at = first;
        while (at < text.length() && isDigit(text.charAt(at))) {
            at++;
        }
        return (text.charAt(from) == 'e' || text.charAt(from) == 'E') && at > first && at == text.length();
    }

    private static int afterSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
