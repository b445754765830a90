package dev.gramian.machines.internal;

import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Recognises columns that only tell the rows apart. */
public final class Identifiers {
    private static final int FEWEST_TO_JUDGE = 20;
    private static final double NEARLY_ALL = 0.9;
    /** A column that counts up may skip this many times its rows, as it does in a fold or a sample. */
    private static final double MOST_STRIDE = 2;

    private static final Pattern IDENTIFIER =
            Pattern.compile("(?i:(.*[\\W_])?(id|key|index|row|no\\.?|nr|serial))|.*[a-z]I[dD]");
    private static final Pattern TIME =
            Pattern.compile("(?i)t|.*(time|year|quarter|month|week|day|date|hour|minute|second|step|period).*");

    private Identifiers() {}

    /** Says whether some numbers are distinct and whole, and either count up with the rows or have a name such as "id". */
    public static boolean areNumbers(String name, double[] values) {
        int n = values.length;
        if (n < FEWEST_TO_JUDGE || !DoubleStream.of(values).allMatch(value -> value == Math.rint(value))) {
            return false;
        }
        return (IntStream.range(1, n).allMatch(row -> values[row] > values[row - 1])
                        && values[n - 1] - values[0] <= MOST_STRIDE * n)
                || (IDENTIFIER.matcher(name).matches()
                        && DoubleStream.of(values).distinct().count() == n);
    }

    /** Says whether a category has nearly as many levels as values. */
    public static boolean areLevels(long levels, int values) {
        return values >= FEWEST_TO_JUDGE && levels > NEARLY_ALL * values;
    }

    public static boolean namesATime(String name) {
        return TIME.matcher(name).matches();
    }
}
