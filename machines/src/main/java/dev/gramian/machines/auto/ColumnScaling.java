package dev.gramian.machines.auto;

import static dev.gramian.machines.internal.BlendConstants.CLIP;
import static dev.gramian.machines.internal.BlendConstants.FAR;
import static dev.gramian.machines.internal.BlendConstants.MISSING;
import static dev.gramian.machines.internal.BlendConstants.NUMBER;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.variable.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns rows of numbers, categories and missing values into coordinates of about equal spread. A number becomes its standard score or,
 * to tame outliers and skew, the mean of that, clipped, and of its standardised rank. A missing one becomes 0, and gets a coordinate
 * that says so if that is common. A category gets a coordinate for each of its common levels.
 *
 * @param sources the variable behind each coordinate, in order
 * @param levels the level that each coordinate marks, or {@code NUMBER} or {@code MISSING}
 * @param knots for each number, the values and then the images of a broken line that is flat beyond them. Otherwise it is empty
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record ColumnScaling(int[] sources, int[] levels, double[] means, double[] scales, double[][] knots)
        implements UnaryOperator<double[]> {

    private static final int MOST_KNOTS = 256;
    private static final double COMMONLY_MISSING = 0.005;
    private static final int FEWEST_LEVELS = 100;
    private static final int MOST_LEVELS = 1000;

    /** The large categories share about this many values among all the rows. */
    private static final double LEVEL_VALUES = 1e7;

    private record Coordinate(int source, int level, double mean, double scale, double[] knots) {
        static Coordinate marking(int source, int level) {
            return new Coordinate(source, level, 0, 1, new double[0]);
        }
    }

    /** Fits the scaling with ranks to the variables that aren't left out. Those that never vary get no coordinate. */
    static ColumnScaling fit(List<Variable> variables, Set<String> leftOut, List<double[]> rows) {
        List<Coordinate> all = new ArrayList<>();
        for (int v = 0; v < variables.size(); v++) {
            int source = v;
            if (!leftOut.contains(variables.get(v).name())) {
                double[] known = rows.stream()
                        .mapToDouble(row -> row[source] + 0.0)
                        .filter(value -> !Double.isNaN(value))
                        .sorted()
                        .toArray();
                if (variables.get(v).isCategory()) {
                    commonLevels(counts(known, variables.get(v)), mostLevels(variables, rows.size()), rows.size())
                            .forEach(level -> all.add(Coordinate.marking(source, level)));
                } else if (known.length > 0 && !Rounding.isSame(known[0], known[known.length - 1])) {
                    double mean = Targets.mean(known);
                    double scale = Targets.deviation(known);
                    all.add(new Coordinate(v, NUMBER, mean, scale, rankKnots(known)));
                }
                if (known.length > 0 && rows.size() - known.length > COMMONLY_MISSING * rows.size()) {
                    all.add(Coordinate.marking(v, MISSING));
                }
            }
        }
        if (all.isEmpty()) {
            all.add(Coordinate.marking(0, MISSING - 1));
        }
        return new ColumnScaling(
                all.stream().mapToInt(Coordinate::source).toArray(),
                all.stream().mapToInt(Coordinate::level).toArray(),
                all.stream().mapToDouble(Coordinate::mean).toArray(),
                all.stream().mapToDouble(Coordinate::scale).toArray(),
                all.stream().map(Coordinate::knots).toArray(double[][]::new));
    }

    /** Returns how many levels of a category may have a coordinate. */
    static int mostLevels(List<Variable> variables, int rows) {
        long large = variables.stream()
                .filter(variable -> variable.levels().size() > FEWEST_LEVELS)
                .count();
        return (int) Math.max(FEWEST_LEVELS, Math.min(MOST_LEVELS, LEVEL_VALUES / rows) / Math.max(1, large));
    }

    /** Returns the number of rows at each level. */
    static int[] counts(double[] known, Variable category) {
        int[] counts = new int[category.levels().size()];
        DoubleStream.of(known).filter(level -> level >= 0).forEach(level -> counts[(int) level]++);
        return counts;
    }

    /** A level of one row can teach nothing about another. */
    private static IntStream commonLevels(int[] counts, int most, int rows) {
        return Ranking.ascending(counts.length, level -> -counts[level])
                .filter(level -> counts[level] > 1 && counts[level] < rows)
                .limit(most)
                .sorted();
    }

    private static double[] rankKnots(double[] sorted) {
        int n = sorted.length;
        double[] ranks = new double[n];
        for (int from = 0, to = 0; from < n; from = to) {
            while (to < n && sorted[to] == sorted[from]) {
                to++;
            }
            Arrays.fill(ranks, from, to, (from + to - n) / 2.0);
        }
        double spread = Targets.deviation(ranks);
        int[] places = IntStream.rangeClosed(0, MOST_KNOTS)
                .map(k -> (int) ((long) k * (n - 1) / MOST_KNOTS))
                .toArray();
        int[] kept = IntStream.range(0, places.length)
                .filter(k -> k == 0 || sorted[places[k]] > sorted[places[k - 1]])
                .map(k -> places[k])
                .toArray();
        return DoubleStream.concat(
                        IntStream.of(kept).mapToDouble(i -> sorted[i]),
                        IntStream.of(kept).mapToDouble(i -> ranks[i] / spread))
                .toArray();
    }

    /** Returns the scaling in which a number is its standard score alone. */
    ColumnScaling withoutRanks() {
        return new ColumnScaling(sources, levels, means, scales, new double[sources.length][0]);
    }

    int dimension() {
        return sources.length;
    }

    /** Returns how many coordinates each variable has, of those that have any. */
    int[] widths() {
        return Stream.of(Labels.rowsByCode(sources, sources[sources.length - 1] + 1))
                .mapToInt(own -> own.length)
                .filter(width -> width > 0)
                .toArray();
    }

    @Override
    public double[] apply(double[] row) {
        double[] image = new double[sources.length];
        for (int k = 0; k < image.length; k++) {
            double value = row[sources[k]];
            if (Double.isNaN(value)) {
                image[k] = levels[k] == MISSING ? 1 : 0;
            } else if (levels[k] == NUMBER) {
                double score = Math.max(-FAR, Math.min(FAR, value / scales[k] - means[k] / scales[k]));
                image[k] = knots[k].length == 0
                        ? score
                        : (Math.max(-CLIP, Math.min(CLIP, score)) + interpolate(knots[k], value)) / 2;
            } else {
                image[k] = levels[k] >= 0 && value == levels[k] ? 1 : 0;
            }
        }
        return image;
    }

    private static double interpolate(double[] knots, double value) {
        int count = knots.length / 2;
        int found = Arrays.binarySearch(knots, 0, count, value + 0.0);
        int above = -found - 1;
        if (found >= 0 || above == 0 || above == count) {
            return knots[count + (found >= 0 ? found : Math.min(above, count - 1))];
        }
        double share = (value - knots[above - 1]) / (knots[above] - knots[above - 1]);
        return knots[count + above - 1] + share * (knots[count + above] - knots[count + above - 1]);
    }

    Archive store() {
        return new Archive()
                .put("sources", sources)
                .put("levels", levels)
                .put("means", means)
                .put("scales", scales)
                .put("knots", knots);
    }

    static ColumnScaling restore(Archive archive) {
        ColumnScaling scaling = new ColumnScaling(
                archive.ints("sources"),
                archive.ints("levels"),
                archive.doubles("means"),
                archive.doubles("scales"),
                archive.matrix("knots"));
        Archive.require(
                IntStream.of(scaling.levels.length, scaling.means.length, scaling.scales.length, scaling.knots.length)
                        .allMatch(length -> length == scaling.dimension()),
                "scaling's arrays");
        return scaling;
    }
}
