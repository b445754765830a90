package dev.gramian.kernels.internal.symbolic;

import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.hipparchus.fraction.BigFraction;

/**
 * The real numbers from {@code low·2^exponent} to {@code high·2^exponent}. Each operation rounds outwards to some number
 * of bits, so its result contains every value that the operation takes on its operands.
 */
public record Interval(BigInteger low, BigInteger high, long exponent, int bits) {
    /** An argument of an exponential or a cosine may have this many bits before the point. */
    private static final int MOST_MAGNITUDE = 40;

    private static final Map<Integer, Interval> PI = new ConcurrentHashMap<>();

    public static Interval of(BigFraction value, int bits) {
        int shift = Math.max(
                0,
                bits + value.getDenominator().bitLength() - value.getNumerator().bitLength());
        BigInteger[] parts = value.getNumerator().shiftLeft(shift).divideAndRemainder(value.getDenominator());
        BigInteger other = parts[0].add(BigInteger.valueOf(parts[1].signum()));
        return rounded(parts[0].min(other), parts[0].max(other), -shift, bits);
    }

    static Interval pi(int bits) {
        return PI.computeIfAbsent(
                bits,
                size -> Budget.apart(() -> of(BigFraction.ONE, size).atan().scaled(2)));
    }

    private static Interval rounded(BigInteger low, BigInteger high, long exponent, int bits) {
        Budget.spend(1 + bits * (double) bits / 200_000);
        Undecided.unless(Math.abs(exponent) < 1L << 60, "a number is too large or too small");
        Interval exact = new Interval(low, high, exponent, bits);
        return exact.at(exponent + Math.max(0, Math.max(low.bitLength(), high.bitLength()) - bits));
    }

    /** Returns the same interval, or one a little wider, in other units. */
    private Interval at(long other) {
        int shift = (int) Math.min(other - exponent, Integer.MAX_VALUE);
        return new Interval(
                low.shiftRight(shift), high.negate().shiftRight(shift).negate(), other, bits);
    }

    private Interval whole(long value) {
        return new Interval(BigInteger.valueOf(value), BigInteger.valueOf(value), 0, bits);
    }

    private Interval point(BigInteger value) {
        return new Interval(value, value, exponent, bits);
    }

    private boolean isZero() {
        return low.signum() == 0 && high.signum() == 0;
    }

    /** Returns an {@code n} such that no member is larger than {@code 2^n} in size. */
    private long magnitude() {
        return exponent + Math.max(low.bitLength(), high.bitLength());
    }

    /** Returns 1 if every member is positive, −1 if every one is negative, and otherwise 0. */
    public int sign() {
        return low.signum() > 0 ? 1 : high.signum() < 0 ? -1 : 0;
    }

    /** Returns about the middle. */
    public double estimate() {
        Interval near = at(magnitude() - Math.min(60, magnitude() - exponent));
        return Math.scalb(
                near.low.add(near.high).doubleValue(), (int) Math.max(-9999, Math.min(9999, near.exponent - 1)));
    }

    public Interval negate() {
        return new Interval(high.negate(), low.negate(), exponent, bits);
    }

    /** Returns the least interval about 0 that contains this one. */
    public Interval eitherSign() {
        BigInteger most = low.abs().max(high.abs());
        return new Interval(most.negate(), most, exponent, bits);
    }

    /** Multiplies by a power of two. */
    Interval scaled(long power) {
        return new Interval(low, high, exponent + power, bits);
    }

    /** Returns units that keep all that matters of both intervals, however far apart their sizes are. */
    private long commonExponent(Interval other) {
        if (isZero() || other.isZero()) {
            return isZero() ? other.exponent : exponent;
        }
        return Math.max(Math.min(exponent, other.exponent), Math.max(magnitude(), other.magnitude()) - 2L * bits);
    }

    private Interval aligned(long units) {
        return isZero() ? new Interval(low, high, units, bits) : at(units);
    }

    public Interval plus(Interval other) {
        long units = commonExponent(other);
        Interval a = aligned(units);
        Interval b = other.aligned(units);
        return rounded(a.low.add(b.low), a.high.add(b.high), units, bits);
    }

    /** Returns an interval that contains both. */
    Interval hull(Interval other) {
        long units = commonExponent(other);
        Interval a = aligned(units);
        Interval b = other.aligned(units);
        return rounded(a.low.min(b.low), a.high.max(b.high), units, bits);
    }

    public Interval times(Interval other) {
        BigInteger a = low.multiply(other.low);
        BigInteger b = low.multiply(other.high);
        BigInteger c = high.multiply(other.low);
        BigInteger d = high.multiply(other.high);
        return rounded(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)), exponent + other.exponent, bits);
    }

    Interval over(Interval divisor) {
        Undecided.unless(divisor.sign() != 0, "a divisor may be 0");
        int shift = 2 * bits + 2;
        BigInteger unit = BigInteger.ONE.shiftLeft(shift);
        return times(rounded(
                unit.divide(divisor.high).subtract(BigInteger.ONE),
                unit.divide(divisor.low).add(BigInteger.ONE),
                -shift - divisor.exponent,
                bits));
    }

    /** A fractional power is taken of the members that aren't negative, since only they have one. */
    Interval pow(BigFraction power) {
        if (power.signum() < 0) {
            return whole(1).over(pow(power.negate()));
        }
        if (power.isInteger()) {
            Interval result = whole(1);
            for (int bit = power.getNumerator().bitLength() - 1; bit >= 0; bit--) {
                result = result.times(result);
                result = power.getNumerator().testBit(bit) ? result.times(this) : result;
            }
            return result;
        }
        Undecided.unless(high.signum() >= 0, "a negative number has no fractional power");
        if (power.getDenominator().equals(BigInteger.TWO)) {
            return sqrt().pow(new BigFraction(power.getNumerator()));
        }
        return increasing(x -> x.sign() > 0 ? x.log().times(of(power, bits)).exp() : whole(0));
    }

    private Interval sqrt() {
        Interval fine = at(exponent - 2L * bits - (exponent & 1));
        Budget.spend(bits / 8.0);
        return rounded(
                fine.low.max(BigInteger.ZERO).sqrt(),
                fine.high.max(BigInteger.ZERO).sqrt().add(BigInteger.ONE),
                fine.exponent / 2,
                bits);
    }

    /** Applies an increasing function, which need be accurate only on narrow intervals. */
    private Interval increasing(UnaryOperator<Interval> function) {
        boolean narrow = sign() != 0 && high.subtract(low).bitLength() < low.bitLength() / 2;
        return narrow ? function.apply(this) : function.apply(point(low)).hull(function.apply(point(high)));
    }

    /** Sums a series whose terms fall by half or more each, so that the rest is no larger than the last. */
    private Interval series(BiFunction<Interval, Integer, Interval> next) {
        Interval sum = this;
        Interval term = this;
        for (int k = 1; !term.isZero() && term.magnitude() > magnitude() - bits; k++) {
            term = next.apply(term, k);
            sum = sum.plus(term);
        }
        return sum.plus(term.eitherSign());
    }

    /** Returns how often to halve an argument to bring it below 1/16. */
    private int halvings() {
        Undecided.unless(isZero() || magnitude() <= MOST_MAGNITUDE, "a function's argument is too large");
        return isZero() ? 0 : (int) Math.max(0, magnitude() + 4);
    }

    Interval exp() {
        return increasing(x -> {
            int halvings = x.halvings();
            Interval small = x.scaled(-halvings);
            Interval result = whole(1).series((term, k) -> term.times(small).over(whole(k)));
            return result.pow(new BigFraction(1L << halvings));
        });
    }

    Interval log() {
        Undecided.unless(sign() > 0, "a logarithm's argument may not be positive");
        return increasing(x -> {
            long octaves = x.magnitude();
            return x.scaled(-octaves).nearLog().plus(whole(2).nearLog().times(whole(octaves)));
        });
    }

    /** {@code log x = 2·artanh((x − 1)/(x + 1))}, for x from about 1/2 to 2. */
    private Interval nearLog() {
        Interval ratio = plus(whole(-1)).over(plus(whole(1)));
        return ratio.oddSeries(ratio.times(ratio)).scaled(1);
    }

    /** Returns {@code x·(1 + q/3 + q²/5 + …)}, for q of at most a half. */
    private Interval oddSeries(Interval q) {
        return series((term, k) -> term.times(q).times(whole(2L * k - 1)).over(whole(2L * k + 1)));
    }

    Interval atan() {
        return increasing(x -> {
            Interval small = x;
            for (int halving = 0; halving < 3; halving++) {
                small = small.over(small.times(small).plus(whole(1)).sqrt().plus(whole(1)));
            }
            return small.oddSeries(small.times(small).negate()).scaled(3);
        });
    }

    Interval asin() {
        return increasing(x -> x.over(x.times(x).negate().plus(whole(1)).sqrt().plus(whole(1)))
                .atan()
                .scaled(1));
    }

    /** The cosine moves by no more than its argument does. */
    Interval cos() {
        Interval middle = point(low.add(high).shiftRight(1));
        int halvings = middle.halvings();
        Interval step = middle.times(middle).scaled(-2L * halvings).negate();
        Interval result = whole(1).series((term, k) -> term.times(step).over(whole((2L * k - 1) * 2 * k)));
        for (int i = 0; i < halvings; i++) {
            result = result.times(result).scaled(1).plus(whole(-1));
        }
        return result.plus(plus(middle.negate()).eitherSign());
    }

    Interval sin() {
        return plus(pi(bits).scaled(-1).negate()).cos();
    }
}
