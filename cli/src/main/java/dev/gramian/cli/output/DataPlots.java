package dev.gramian.cli.output;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.core.Gram;
import dev.gramian.core.Similarity;
import dev.gramian.machines.hypothesis.TestResult;
import dev.gramian.verification.Witness;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Chart;

/** Pictures of kernels, rows and tests. */
public final class DataPlots {
    private static final int MOST_SIDE = 200;
    private static final int MOST_POINTS = 5000;
    private static final int MOST_GROUPS = 30;
    private static final int BINS = 40;

    private DataPlots() {}

    /** Draws a Gram matrix of evenly spaced rows, and its spectrum. */
    public static <T> List<Chart<?, ?>> gram(Similarity<T> kernel, List<T> rows) {
        int n = Math.min(MOST_SIDE, rows.size());
        int[] chosen = IntStream.range(0, n)
                .map(i -> (int) ((long) i * rows.size() / n))
                .toArray();
        Gram gram = kernel.gram(IntStream.of(chosen).mapToObj(rows::get).toList());
        String which = n < rows.size() ? n + " of " + Wording.count(rows.size(), "row") : Wording.count(n, "row");
        double[] values = gram.eigenvalues();
        double rounding = 1e-12 * Math.max(Math.abs(values[0]), Math.abs(values[n - 1]));
        XYChart spectrum =
                Charts.plane("Its spectrum", "rank", "log10 of the eigenvalue's size", values[0] < -rounding);
        bySign(
                spectrum,
                List.of("positive", "negative"),
                IntStream.range(0, n)
                        .mapToDouble(k -> Math.abs(values[n - 1 - k]) > rounding ? values[n - 1 - k] : 0)
                        .toArray(),
                k -> k + 1,
                k -> Charts.shown(Math.log10(Math.abs(values[n - 1 - k]))));
        Chart<?, ?> heat = Charts.heat(
                "Gram matrix of " + which,
                "row",
                "row",
                IntStream.of(chosen).mapToObj(i -> Integer.toString(i + 1)).toList(),
                gram.toArray(),
                n <= 8);
        return rounding > 0 ? List.of(heat, spectrum) : List.of(heat);
    }

    /** Draws a witness's weights, at its points if they are vectors, and its Gram matrix. */
    public static <T> List<Chart<?, ?>> witness(Witness<T> witness, Similarity<T> similarity) {
        List<T> points = witness.points();
        if (witness.isAsymmetry()) {
            return gram(similarity, points).subList(0, 1);
        }
        double[] weights = witness.weights();
        int[] axes = points.get(0) instanceof double[] first
                ? IntStream.range(0, first.length)
                        .filter(k -> points.stream().anyMatch(point -> ((double[]) point)[k] != first[k]))
                        .limit(2)
                        .toArray()
                : new int[0];
        XYChart chart = Charts.plane(
                "Refuted: u'Gu = " + Wording.rounded(witness.value(), 4),
                axes.length > 0 ? "x" + axes[0] : "point",
                axes.length > 1 ? "x" + axes[1] : "weight u",
                true);
        chart.getStyler().setMarkerSize(points.size() > 30 ? 8 : 16);
        bySign(
                chart,
                List.of("u > 0", "u < 0"),
                weights,
                i -> axes.length > 0 ? ((double[]) points.get(i))[axes[0]] : i + 1,
                i -> axes.length > 1 ? ((double[]) points.get(i))[axes[1]] : weights[i]);
        return Stream.concat(Stream.of(chart), gram(similarity, points).stream())
                .toList();
    }

    /** Draws a point for each value but 0: the positive ones in blue, and the negative ones in red. */
    private static void bySign(
            XYChart chart, List<String> names, double[] values, IntToDoubleFunction x, IntToDoubleFunction y) {
        for (int sign : new int[] {1, -1}) {
            int[] some = IntStream.range(0, values.length)
                    .filter(i -> sign * values[i] > 0)
                    .toArray();
            if (some.length > 0) {
                double[] across = IntStream.of(some).mapToDouble(x).toArray();
                double[] up = IntStream.of(some).mapToDouble(y).toArray();
                Charts.points(chart, names.get(sign > 0 ? 0 : 1), across, up)
                        .setMarkerColor(sign > 0 ? Charts.BLUE : Charts.RED);
            }
        }
    }

    /** Draws the first two of each row's numbers, or the only one against the row's number, coloured by any groups. */
    public static Chart<?, ?> scatter(String title, List<String> names, double[][] rows, List<String> groups) {
        int[] shown = Defaults.thinned(rows.length, MOST_POINTS);
        boolean grouped = !groups.isEmpty() && groups.stream().distinct().count() <= MOST_GROUPS;
        boolean flat = names.size() == 1;
        XYChart chart = Charts.plane(title, flat ? "row" : names.get(0), names.get(flat ? 0 : 1), grouped);
        IntStream.of(shown)
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> Label.of(grouped ? Charts.cut(groups.get(i), 24) : "rows"),
                        TreeMap::new,
                        Collectors.toList()))
                .forEach((group, members) -> Charts.points(
                        chart,
                        group.toString(),
                        members.stream()
                                .mapToDouble(i -> flat ? i + 1 : rows[i][0])
                                .toArray(),
                        members.stream().mapToDouble(i -> rows[i][flat ? 0 : 1]).toArray()));
        return chart;
    }

    public static List<Chart<?, ?>> permutations(TestResult result) {
        double[] values = result.nullDistribution();
        double least = DoubleStream.of(values).min().orElseThrow();
        double spread = DoubleStream.of(values).max().orElseThrow() - least;
        double width = (spread > 0 ? spread : Math.max(Math.abs(least), 1)) / BINS;
        double[] counts = new double[BINS];
        DoubleStream.of(values).forEach(value -> counts[Math.min(BINS - 1, (int) ((value - least) / width))]++);
        XYChart chart = Charts.plane("p = " + Wording.rounded(result.pValue(), 3), "statistic", "permutations", true);
        Charts.bars(
                chart,
                "permuted",
                IntStream.range(0, BINS)
                        .mapToDouble(bin -> least + (bin + 0.5) * width)
                        .toArray(),
                counts,
                width);
        Charts.line(
                chart,
                "observed",
                new double[] {result.statistic(), result.statistic()},
                new double[] {0, DoubleStream.of(counts).max().orElseThrow()},
                Charts.RED);
        return List.of(chart);
    }
}
