package dev.gramian.verification;

import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.check.Values;
import dev.gramian.verification.internal.witness.Finding;
import dev.gramian.verification.internal.witness.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A counterexample: points whose Gram matrix {@code G} isn't symmetric, or has {@code u'Gu < 0} for the weights
 * {@code u}. For a conditional claim the weights sum to exactly 0.
 *
 * @param <T> the type of the inputs
 */
public final class Witness<T> {
    private static final int MOST_PRINTED = 40;
    private static final int MOST_WITH_MATRIX = 6;

    private final List<T> points;
    private final double[] weights;
    private final double value;

    /** The matrix, if it is small enough to print. */
    private final double[][] shown;

    Witness(Finding<T> finding) {
        Sample<T> sample = finding.sample();
        points = sample.points();
        weights = finding.weights();
        value = finding.isAsymmetry()
                ? sample.value(0, 1) - sample.value(1, 0)
                : sample.exactForm(weights).doubleValue();
        int side = points.size() <= MOST_WITH_MATRIX ? points.size() : 0;
        shown = new double[side][side];
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                shown[i][j] = sample.value(i, j);
            }
        }
    }

    /** {@return whether it shows {@code k(x, z) ≠ k(z, x)} on two points, and so has no weights} */
    public boolean isAsymmetry() {
        return weights.length == 0;
    }

    /** {@return the points} */
    public List<T> points() {
        return Values.snapshots(points);
    }

    /** {@return {@code u}, one weight for each point} */
    public double[] weights() {
        return weights.clone();
    }

    /** {@return {@code u'Gu}, summed exactly and then rounded; or for an asymmetry, {@code k(x, z) − k(z, x)}} */
    public double value() {
        return value;
    }

    @Override
    public String toString() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("point", isAsymmetry() ? "" : "u", shown.length > 0 ? "G" : ""));
        for (int i = 0; i < Math.min(points.size(), MOST_PRINTED); i++) {
            List<String> row = new ArrayList<>(List.of(
                    Values.brief(Values.describe(points.get(i))), isAsymmetry() ? "" : Numbers.exact(weights[i])));
            if (shown.length > 0) {
                Arrays.stream(shown[i]).forEach(entry -> row.add(Numbers.rounded(entry, 10)));
            }
            rows.add(row);
        }
        String more = points.size() > MOST_PRINTED
                ? "... and " + Numbers.count(points.size() - MOST_PRINTED) + " more points\n"
                : "";
        return align(rows) + more + "\n"
                + (isAsymmetry()
                        ? "k(x, z) - k(z, x) = " + Numbers.rounded(value, 10) + ", but a kernel is symmetric."
                        : "u'Gu = " + Numbers.rounded(value, 10) + " < 0");
    }

    private static String align(List<List<String>> rows) {
        Map<Integer, Integer> widths = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(c -> widths.merge(c, row.get(c).length(), Math::max)));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int c = 0; c < row.size(); c++) {
                line.append(row.get(c))
                        .append(" "
                                .repeat(widths.getOrDefault(c, 0) - row.get(c).length() + 3));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
