package dev.gramian.machines.auto;

import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Identifiers;
import dev.gramian.machines.variable.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What is noticed of a table's rows and columns before anything is learned from them. */
final class TableSurvey {
    /** Copies matter once they are this share of the rows. */
    private static final double MANY_COPIES = 0.2;

    /** Rows are seldom equal by chance if their columns allow this many patterns for each. */
    private static final double PATTERNS_PER_ROW = 10;

    /** A category is worth a warning once this share of the rows has levels that get no coordinate. */
    private static final double MANY_CUT = 0.02;

    final List<Variable> variables;
    final Set<String> identifiers = new LinkedHashSet<>();
    final List<String> warnings = new ArrayList<>();

    /** The least and the greatest value of each number. */
    final double[][] ranges;

    /** The same rows, in groups of their copies if they have many. */
    final Dataset<double[]> data;

    /** Takes checked rows, and the target or the class's code of each. */
    TableSurvey(List<Variable> variables, Dataset<double[]> given, double[] targets, boolean findsIdentifiers) {
        this.variables = variables;
        ranges = new double[variables.size()][];
        double[] times = given.times().orElse(null);
        double logPatterns = 0;
        for (int v = 0; v < variables.size(); v++) {
            Variable variable = variables.get(v);
            double[] values = column(given, v);
            double[] sorted = DoubleStream.of(values)
                    .filter(value -> !Double.isNaN(value))
                    .sorted()
                    .toArray();
            long distinct = 1
                    + IntStream.range(1, sorted.length)
                            .filter(i -> sorted[i] != sorted[i - 1])
                            .count();
            ranges[v] = variable.isCategory() || distinct == 1
                    ? new double[0]
                    : new double[] {sorted[0], sorted[sorted.length - 1]};
            // Numbers that count up are no identifier if they are a time.
            if (findsIdentifiers
                    && (variable.isCategory()
                            ? Identifiers.areLevels(distinct, values.length)
                            : Identifiers.areNumbers(variable.name(), values)
                                    && variable.timeUnit().isEmpty()
                                    && !Identifiers.namesATime(variable.name())
                                    && !Arrays.equals(values, times))) {
                identifiers.add(variable.name());
                continue;
            }
            logPatterns += StrictMath.log((double) distinct);
            if (variable.isCategory()) {
                noteCutLevels(variable, sorted, values.length);
            }
        }
        if (identifiers.size() == variables.size()) {
            identifiers.clear();
        }
        data = given.groups().isEmpty()
                        && times == null
                        && logPatterns > StrictMath.log(PATTERNS_PER_ROW * given.rowCount())
                ? groupCopies(given, targets)
                : given;
    }

    private static double[] column(Dataset<double[]> data, int variable) {
        return data.rows().stream().mapToDouble(row -> row[variable]).toArray();
    }

    private void noteCutLevels(Variable category, double[] known, int rows) {
        int most = ColumnScaling.mostLevels(variables, rows);
        int[] counts = ColumnScaling.counts(known, category);
        int cut = Ranking.ascending(counts.length, level -> -counts[level])
                .skip(most)
                .map(level -> counts[level])
                .filter(count -> count > 1)
                .sum();
        if (cut > MANY_CUT * rows) {
            warnings.add("Only the " + Numbers.count(most) + " commonest levels of '" + category.name()
                    + "' are told apart, and " + Numbers.count(cut, "row")
                    + " have others. Merge them into fewer, or use ridge, which takes them all.");
        }
    }

    /** A copy of a held-out row among the fitted ones would reward a model that only remembers. */
    private Dataset<double[]> groupCopies(Dataset<double[]> given, double[] targets) {
        int[] used = IntStream.range(0, variables.size())
                .filter(v -> !identifiers.contains(variables.get(v).name()))
                .toArray();
        Map<Object, Integer> firsts = new HashMap<>();
        List<Integer> groups = new ArrayList<>();
        for (double[] row : given.rows()) {
            groups.add(firsts.computeIfAbsent(
                    Values.key(used.length == row.length ? row : Vectors.pick(row, used)), any -> groups.size()));
        }
        int copies = given.rowCount() - firsts.size();
        long unlike = IntStream.range(0, targets.length)
                .filter(row -> targets[row] != targets[groups.get(row)])
                .count();
        // Rows that differ in their targets were measured twice, and not copied.
        if (copies < MANY_COPIES * given.rowCount() || 100 * unlike > copies) {
            return given;
        }
        warnings.add(
                Numbers.count(copies) + " of the " + Numbers.count(given.rowCount(), "row")
                        + " are copies of others. The learner held copies out together, but any folds that part them flatter the score.");
        return given.withGroups(groups);
    }
}
