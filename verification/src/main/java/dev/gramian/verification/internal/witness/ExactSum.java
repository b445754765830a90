package dev.gramian.verification.internal.witness;

import java.math.BigDecimal;
import java.math.BigInteger;

/** A sum of products of doubles with no rounding, kept as digits of 32 bits over the whole range of such products. */
final class ExactSum {
    private static final int DIGIT = 32;
    private static final long MASK = (1L << DIGIT) - 1;

    /** A double is a whole number of at most 53 bits times {@code 2^(e − BIAS)}, with e from 1 to 2046. */
    private static final int BIAS = 1075;

    /** The spare bits of a digit hold its carries. */
    private final long[] digits = new long[(2 * 2046 + 128) / DIGIT + 2];

    void addProduct(double a, double b) {
        int first = Math.max(1, Math.getExponent(a) + Double.MAX_EXPONENT);
        int second = Math.max(1, Math.getExponent(b) + Double.MAX_EXPONENT);
        long x = (long) Math.scalb(Math.abs(a), BIAS - first);
        long y = (long) Math.scalb(Math.abs(b), BIAS - second);
        long sign = a < 0 == b < 0 ? 1 : -1;
        long low = x * y;
        long high = Math.multiplyHigh(x, y);
        add(low & MASK, first + second, sign);
        add(low >>> DIGIT, first + second + DIGIT, sign);
        add(high & MASK, first + second + 2 * DIGIT, sign);
        add(high >>> DIGIT, first + second + 3 * DIGIT, sign);
    }

    private void add(long digit, int position, long sign) {
        long shifted = digit << (position % DIGIT);
        digits[position / DIGIT] += sign * (shifted & MASK);
        digits[position / DIGIT + 1] += sign * (shifted >>> DIGIT);
    }

    BigDecimal value() {
        BigInteger sum = BigInteger.ZERO;
        for (int k = digits.length - 1; k >= 0; k--) {
            sum = sum.shiftLeft(DIGIT).add(BigInteger.valueOf(digits[k]));
        }
        int zeros = sum.signum() == 0 ? 2 * BIAS : Math.min(2 * BIAS, sum.getLowestSetBit());
        int halvings = 2 * BIAS - zeros;
        return new BigDecimal(
                sum.shiftRight(zeros).multiply(BigInteger.valueOf(5).pow(halvings)), halvings);
    }
}
