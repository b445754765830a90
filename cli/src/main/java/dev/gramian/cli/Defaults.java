package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.io.Column;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a command chooses when the user doesn't. */
final class Defaults {
    static final String KERNEL = "gaussian";
    static final double COST = 10;
    static final double EPSILON = 0.1;
    static final double NU = 0.1;
    static final int FEATURES = 1000;
    static final int FOLDS = 5;
    static final int NEIGHBORS = 5;
    static final int RULES = 10;
    static final Catalogue CATALOGUE = Hypernetwork.catalogue();

    /** A label of more distinct whole numbers than this is a quantity. */
    private static final int MOST_NUMBERED_CLASSES = 30;

    private static final Pattern LENGTH = Pattern.compile(".*\\.(sigma|gamma|period)");

    private Defaults() {}

    /** Returns at most some of the numbers below a count, in order: a fixed random choice, which no period in the rows upsets. */
    static int[] thinned(int count, int most) {
        return count <= most
                ? IntStream.range(0, count).toArray()
                : new Random(0).ints(0, count).distinct().limit(most).sorted().toArray();
    }

    /** Says whether a label names classes: it is text, or a few whole numbers. */
    static boolean isClassLabel(Column label) {
        if (label.numberCount() < label.size()) {
            // Among many distinct numbers, a stray word is a mistake and doesn't make them all classes.
            boolean mostlyNumbers = 2 * label.numberCount() > label.size();
            return !mostlyNumbers || label.texts().stream().distinct().count() <= MOST_NUMBERED_CLASSES;
        }
        double[] values = label.numbers();
        return Arrays.stream(values).allMatch(value -> value == Math.rint(value))
                && Arrays.stream(values).distinct().count() <= MOST_NUMBERED_CLASSES;
    }

    /** Standardises, unless the kernel is written in the data's own units or needs their signs. */
    static InputOptions.Scale scale(String expression, List<String> columns) {
        Similarity<double[]> near = onProbe(expression, columns, 1);
        Map<String, Double> far = onProbe(expression, columns, 3).hyperparameters();
        boolean namesLength = near.hyperparameters().entrySet().stream()
                .anyMatch(entry -> LENGTH.matcher(entry.getKey()).matches()
                        && entry.getValue().equals(far.get(entry.getKey())));
        boolean needsSigns =
                near.domain().contains(filled(columns, 1)) && !near.domain().contains(filled(columns, -1));
        return namesLength || needsSigns ? InputOptions.Scale.NONE : InputOptions.Scale.STANDARD;
    }

    static boolean takesLengthFromData(String expression, List<String> columns) {
        return !onProbe(expression, columns, 1)
                .hyperparameters()
                .equals(onProbe(expression, columns, 3).hyperparameters());
    }

    /** Parses with two made-up rows. A length that changes with their distance wasn't named in the text. */
    private static Similarity<double[]> onProbe(String expression, List<String> columns, double distance) {
        return VectorInput.parse(
                expression, columns, List.of(filled(columns, 0), filled(columns, distance)), List.of(0, 1));
    }

    private static double[] filled(List<String> columns, double value) {
        double[] row = new double[columns.size()];
        // Unequal coordinates, so that no ordinary matrix sends the row to 0.
        Arrays.setAll(row, k -> value * Math.sqrt(k + Math.PI));
        return row;
    }
}
