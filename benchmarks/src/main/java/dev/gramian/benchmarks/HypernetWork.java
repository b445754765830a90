package dev.gramian.benchmarks;

import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.rules.ClassRule;
import dev.gramian.hypernet.rules.Condition;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.hypernet.rules.HypernetLearner;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A hypernetwork's fit, and its matching beside a plain loop. */
final class HypernetWork {
    private HypernetWork() {}

    private static HypernetClassifier<Integer> fit(Job job) {
        List<double[]> rows = List.of(job.rows("train"));
        List<Integer> labels = Arrays.stream(job.labels()).boxed().toList();
        return job.time(
                "fit",
                () -> HypernetLearner.of().withSeed((long) job.number("seed")).fit(rows, labels));
    }

    static void learn(Job job) {
        HypernetClassifier<Integer> model = fit(job);
        job.record("edges", model.edgeCount());
        job.answer(model.predictAll(List.of(job.rows("test"))).stream()
                .mapToDouble(Integer::doubleValue)
                .toArray());
    }

    static void match(Job job) {
        HypernetClassifier<Integer> model = fit(job);
        double[][] rows = job.rows("test");
        List<PlainRule> rules =
                model.rules(model.edgeCount()).stream().map(PlainRule::new).toList();
        List<Integer> plain = job.time(
                "plain",
                () -> Stream.of(rows)
                        .map(row -> predict(rules, model.intercepts(), row))
                        .toList());
        job.time(
                "oneThread",
                () -> model.predictAll(List.of(rows), Execution.defaults().withThreads(1)));
        List<Integer> sliced = job.time("sliced", () -> model.predictAll(List.of(rows)));
        job.record("edges", rules.size());
        job.answer(IntStream.range(0, rows.length)
                .mapToDouble(i -> plain.get(i).equals(sliced.get(i)) ? 0 : 1)
                .toArray());
    }

    private static int predict(List<PlainRule> rules, double[] sums, double[] row) {
        for (PlainRule rule : rules) {
            if (rule.matches(row)) {
                sums[rule.label] += rule.weight;
            }
        }
        return IntStream.range(0, sums.length)
                .reduce((a, b) -> sums[b] > sums[a] ? b : a)
                .orElseThrow();
    }

    /** A rule as flat arrays of intervals, which stops at the first that fails. */
    private static final class PlainRule {
        private final int[] columns;
        private final double[] above;
        private final double[] atMost;
        private final int label;
        private final double weight;

        PlainRule(ClassRule<Integer> rule) {
            columns = rule.conditions().stream().mapToInt(Condition::column).toArray();
            above = rule.conditions().stream()
                    .mapToDouble(c -> bound(c, Condition.Relation.ABOVE, -1))
                    .toArray();
            atMost = rule.conditions().stream()
                    .mapToDouble(c -> bound(c, Condition.Relation.AT_MOST, 1))
                    .toArray();
            label = rule.label();
            weight = rule.weight();
        }

        private static double bound(Condition condition, Condition.Relation side, int sign) {
            if (condition.relation() == Condition.Relation.EQUALS) {
                return condition.value() + 0.5 * sign;
            }
            return condition.relation() == side ? condition.value() : sign * Double.POSITIVE_INFINITY;
        }

        boolean matches(double[] row) {
            for (int k = 0; k < columns.length; k++) {
                if (row[columns[k]] <= above[k] || row[columns[k]] > atMost[k]) {
                    return false;
                }
            }
            return true;
        }
    }
}
