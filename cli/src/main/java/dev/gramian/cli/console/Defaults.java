package dev.gramian.cli.console;

import dev.gramian.core.expression.Catalogue;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.io.Column;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** What a command chooses when the user doesn't. */
public final class Defaults {
    public static final String KERNEL = "gaussian";
    public static final double COST = 10;

    public static final double NU = 0.1;
    public static final int FEATURES = 1000;
    public static final int FOLDS = 5;
    public static final int NEIGHBORS = 5;
    public static final int RULES = 10;
    public static final int READABLE_RULES = 100;
    public static final Catalogue CATALOGUE = Hypernetwork.catalogue();

    /** A label of more distinct whole numbers than this is a quantity. */
    private static final int MOST_NUMBERED_CLASSES = 30;

    private Defaults() {}

    /** Returns at most some of the numbers below a count, in order: a fixed random choice, which no period in the rows upsets. */
    public static int[] thinned(int count, int most) {
        return count <= most
                ? IntStream.range(0, count).toArray()
                : new Random(0).ints(0, count).distinct().limit(most).sorted().toArray();
    }

    /** Says whether a label names classes: it is text, or a few whole numbers. */
    public static boolean isClassLabel(Column label) {
        if (label.isCategorical()) {
            return true;
        }
        if (label.numberCount() < label.size()) {
            // Among many distinct numbers, a stray word is a mistake and doesn't make them all classes.
            boolean mostlyNumbers = 2 * label.numberCount() > label.size();
            return !mostlyNumbers || label.texts().stream().distinct().count() <= MOST_NUMBERED_CLASSES;
        }
        double[] values = label.numbers();
        return Arrays.stream(values).allMatch(value -> value == Math.rint(value))
                && Arrays.stream(values).distinct().count() <= MOST_NUMBERED_CLASSES;
    }
}
