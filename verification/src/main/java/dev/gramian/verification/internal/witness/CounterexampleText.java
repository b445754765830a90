package dev.gramian.verification.internal.witness;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Prints a counterexample as a table of its points and weights, with its matrix if that is small. */
public final class CounterexampleText {
    private static final int MOST_PRINTED = 40;
    private static final int MOST_WITH_MATRIX = 6;

    private CounterexampleText() {}

    public static String of(Counterexample<?> found) {
        return of(found, found.value());
    }

    /** Takes its value, which is slow to sum for many points. */
    public static String of(Counterexample<?> found, double value) {
        List<?> points = found.sample().points();
        boolean withMatrix = points.size() <= MOST_WITH_MATRIX;
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("point", found.isAsymmetry() ? "" : "u", withMatrix ? "G" : ""));
        for (int i = 0; i < Math.min(points.size(), MOST_PRINTED); i++) {
            List<String> row = new ArrayList<>(List.of(
                    Values.brief(Values.describe(points.get(i))),
                    found.isAsymmetry() ? "" : Numbers.exact(found.weights()[i])));
            for (int j = 0; withMatrix && j < points.size(); j++) {
                row.add(Numbers.rounded(found.sample().value(i, j), 10));
            }
            rows.add(row);
        }
        String more = points.size() > MOST_PRINTED
                ? "... and " + Numbers.count(points.size() - MOST_PRINTED) + " more points\n"
                : "";
        return align(rows) + more + "\n"
                + (found.isAsymmetry()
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
                line.append(String.format("%-" + (widths.getOrDefault(c, 0) + 3) + "s", row.get(c)));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
