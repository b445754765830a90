package dev.gramian.cli.input;

import dev.gramian.core.Similarity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Learns what an expression asks of the data, by reading it on made-up rows. */
final class KernelProbe {
    private static final Pattern LENGTH = Pattern.compile(".*\\.(sigma|gamma|period)");

    private KernelProbe() {}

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
