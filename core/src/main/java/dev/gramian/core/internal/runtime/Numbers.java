package dev.gramian.core.internal.runtime;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as text, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** Returns text that parses back to the same value: {@code 2}, {@code 0.0005}, {@code 1.5e-9}. */
    public static String exact(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        String text = Double.toString(value);
        if (text.indexOf('E') < 0) {
            return text;
        }
        if (Math.abs(value) >= 1e-5 && Math.abs(value) < 1e15) {
            return new BigDecimal(text).stripTrailingZeros().toPlainString();
        }
        return text.replace(".0E", "E").replace('E', 'e');
    }

    /** Returns the value to some significant digits. */
    public static String rounded(double value, int digits) {
        return exact(round(value, digits));
    }

    public static double round(double value, int digits) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(new MathContext(digits)).doubleValue()
                : value;
    }

    /** Returns a count with commas between the thousands. */
    public static String count(long value) {
        // A formatter would load the locales' data, which costs a short command a tenth of a second.
        StringBuilder text = new StringBuilder(Long.toString(value));
        for (int at = text.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** Returns a count and its noun: {@code 1 row}, {@code 1,200 rows}. */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    public static String bytes(double bytes) {
        String[] units = {"bytes", "kB", "MB", "GB", "TB"};
        int unit = 0;
        double amount = bytes;
        while (amount >= 1000 && unit < units.length - 1) {
            amount /= 1000;
            unit++;
        }
        return rounded(amount, 3) + " " + units[unit];
    }
}
