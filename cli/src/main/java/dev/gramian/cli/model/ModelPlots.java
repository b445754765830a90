package dev.gramian.cli.model;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.machine.RuleReport;
import dev.gramian.cli.machine.SizeReport;
import dev.gramian.cli.output.Charts;
import dev.gramian.cli.output.InputAxis;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.hypernet.rules.ClassRule;
import dev.gramian.hypernet.rules.Rule;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.RegressionScore;
import dev.gramian.machines.variable.Variable;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Chart;

/** Pictures of models and their predictions. */
final class ModelPlots {
    private static final int MOST_CLASSES = 60;
    private static final int MOST_RULES = 12;
    private static final int MOST_COLUMNS = 25;
    private static final int MOST_POINTS = 5000;
    private static final int STEPS = 600;
    private static final Color PALE = new Color(0xC6DBEF);

    private ModelPlots() {}

    /** Draws predictions against the truth: a confusion matrix for classes, and a scatter for numbers. */
    static Chart<?, ?> outcomes(String rows, Object score) {
        if (score instanceof RegressionScore numbers) {
            int[] shown = Defaults.thinned(numbers.rowCount(), MOST_POINTS);
            double[] actual = Vectors.pick(numbers.targets(), shown);
            double[] ends = {
                DoubleStream.of(actual).min().orElseThrow(),
                DoubleStream.of(actual).max().orElseThrow()
            };
            XYChart chart = Charts.plane("Predictions on the " + rows + " rows", "true", "predicted", false);
            Charts.points(chart, "rows", actual, Vectors.pick(numbers.predictions(), shown));
            Charts.line(chart, "equal", ends, ends, Color.GRAY);
            return chart;
        }
        ClassificationScore called = (ClassificationScore) score;
        List<?> classes = called.classes().stream().limit(MOST_CLASSES).toList();
        double[][] counts = classes.stream()
                .map(label -> classes.stream()
                        .mapToDouble(other -> called.confusion(label, other))
                        .toArray())
                .toArray(double[][]::new);
        return Charts.heat(
                "Confusion on the " + rows + " rows"
                        + (classes.size() == MOST_CLASSES ? ", in the first " + MOST_CLASSES + " classes" : ""),
                "predicted",
                "true",
                classes.stream().map(label -> Charts.cut(label, 16)).toList(),
                counts,
                classes.size() <= 30);
    }

    /** Draws a process on one column, a little beyond its rows. Each set of rows is its inputs and then its targets. */
    static Chart<?, ?> band(
            GaussianProcessModel<double[]> process,
            UnaryOperator<double[]> preparation,
            Variable input,
            String target,
            Map<String, double[][]> rows) {
        DoubleSummaryStatistics range = rows.values().stream()
                .flatMapToDouble(set -> DoubleStream.of(set[0]))
                .filter(Double::isFinite)
                .summaryStatistics();
        double span = range.getMax() > range.getMin() ? range.getMax() - range.getMin() : 1;
        double[] x = IntStream.rangeClosed(0, STEPS)
                .mapToDouble(k -> range.getMin() + span * (1.15 * k / STEPS - 0.02))
                .toArray();
        List<double[]> grid = DoubleStream.of(x)
                .mapToObj(value -> preparation.apply(new double[] {value}))
                .toList();
        double[] means = process.predictAll(grid);
        double[] variances = process.varianceAll(grid);
        XYChart chart = Charts.plane("Gaussian process", input.name(), target, true);
        DoubleUnaryOperator place = curve(
                chart,
                input,
                x,
                means,
                DoubleStream.of(variances)
                        .map(variance -> process.noise() + variance)
                        .toArray());
        rows.forEach((name, set) -> {
            int[] shown = IntStream.of(Defaults.thinned(set[0].length, MOST_POINTS))
                    .filter(i -> Double.isFinite(set[0][i]))
                    .toArray();
            if (shown.length > 0) {
                Charts.points(
                                chart,
                                name,
                                IntStream.of(shown)
                                        .mapToDouble(i -> place.applyAsDouble(set[0][i]))
                                        .toArray(),
                                IntStream.of(shown).mapToDouble(i -> set[1][i]).toArray())
                        .setMarkerColor(name.equals("training") ? Color.DARK_GRAY : Charts.RED);
            }
        });
        return chart;
    }

    /** Draws predictions along an input that rises, with a band if there are variances. Returns where each input is drawn. */
    static DoubleUnaryOperator curve(
            XYChart chart, Variable input, double[] inputs, double[] means, double[] variances) {
        DoubleUnaryOperator place = InputAxis.of(chart, input, inputs[0], inputs[inputs.length - 1]);
        double[] x = DoubleStream.of(inputs).map(place).toArray();
        chart.getStyler().setMarkerSize(4);
        if (variances.length > 0) {
            // The outline runs along the top of the band, and back along its bottom.
            int[] outline = IntStream.range(-x.length, x.length).toArray();
            Charts.shape(
                    chart,
                    "95% band",
                    IntStream.of(outline)
                            .mapToDouble(k -> x[k < 0 ? -k - 1 : k])
                            .toArray(),
                    IntStream.of(outline)
                            .mapToDouble(k -> k < 0
                                    ? means[-k - 1] + Probabilities.halfWidth(variances[-k - 1])
                                    : means[k] - Probabilities.halfWidth(variances[k]))
                            .toArray(),
                    PALE);
        }
        Charts.line(chart, "mean", x, means, Charts.BLUE).setLineStyle(new BasicStroke(1));
        return place;
    }

    /** Draws the columns that count most, if there are at least two. */
    static Optional<Chart<?, ?>> relevance(List<Relevance> columns) {
        List<Relevance> shown = columns.subList(0, Math.min(MOST_COLUMNS, columns.size()));
        if (shown.size() < 2) {
            return Optional.empty();
        }
        XYChart chart = Charts.rows(
                "Relevance of the columns",
                "% of what all the columns count for",
                shown.stream().map(each -> Charts.cut(each.column(), 30)).toList());
        chart.getStyler().setXAxisMin(0.0);
        for (int k = 0; k < shown.size(); k++) {
            double share = Wording.round(100 * shown.get(k).share(), 4);
            Charts.shape(
                    chart,
                    "column " + k,
                    new double[] {0, share, share, 0},
                    new double[] {-k - 0.3, -k - 0.3, -k + 0.3, -k + 0.3},
                    Charts.BLUE);
        }
        return Optional.of(chart);
    }

    static List<Chart<?, ?>> rules(RuleReport report) {
        SortedMap<Integer, Double> shares = new TreeMap<>(report.model().orderShares());
        shares.putIfAbsent(1, 0.0);
        XYChart orders = Charts.plane("Orders", "variables in a rule", "% of the rules' strength", false);
        orders.getStyler()
                .setxAxisTickLabelsFormattingFunction(order ->
                        order == Math.rint(order) ? Wording.exact(order) : " ".repeat(1 + (int) Math.abs(order * 20)));
        Charts.bars(
                orders,
                "orders",
                shares.keySet().stream().mapToDouble(order -> order).toArray(),
                shares.values().stream()
                        .mapToDouble(share -> Wording.round(100 * share, 4))
                        .toArray(),
                0.8);

        List<? extends Rule> rules =
                report.rules().subList(0, Math.min(MOST_RULES, report.rules().size()));
        XYChart chart = Charts.rows(
                "The strongest rules",
                "% of the " + (report.heldOut() ? "held-out" : "training") + " rows matched"
                        + (report.model() instanceof Classifier ? "; dark where the class is right" : ""),
                rules.stream().map(ModelPlots::text).toList());
        chart.getStyler().setXAxisMin(0.0).setXAxisMax(100.0);
        for (int k = 0; k < rules.size(); k++) {
            Rule rule = rules.get(k);
            double[] y = {-k - 0.3, -k - 0.3, -k + 0.3, -k + 0.3};
            double matched = 100.0 * rule.support() / rule.rowCount();
            double right = rule instanceof ClassRule<?> vote
                    ? matched * vote.precision().orElse(0)
                    : 0;
            Charts.shape(chart, "matched " + k, new double[] {0, matched, matched, 0}, y, PALE);
            if (right > 0) {
                Charts.shape(chart, "right " + k, new double[] {0, right, right, 0}, y, Charts.BLUE);
            }
        }
        return rules.isEmpty() ? List.of(orders) : List.of(orders, chart);
    }

    static Chart<?, ?> sizes(SizeReport report) {
        XYChart chart = Charts.plane("Error by size", "rules", "held-out " + report.measure(), false);
        List<SizeReport.Size> sizes = report.sizes();
        // The sizes are far apart, so they are spaced evenly.
        chart.getStyler()
                .setxAxisTickLabelsFormattingFunction(at -> at == Math.rint(at) && at >= 0 && at < sizes.size()
                        ? Wording.count(sizes.get(at.intValue()).rules())
                        : " ".repeat(1 + (int) Math.abs((at + 1) * 20)));
        Charts.bars(
                chart,
                "errors",
                IntStream.range(0, sizes.size()).asDoubleStream().toArray(),
                sizes.stream().mapToDouble(SizeReport.Size::error).toArray(),
                0.8);
        return chart;
    }

    /** Returns a rule without its counts. A long one loses some of its conditions, and keeps its outcome. */
    private static String text(Rule rule) {
        String text = rule.toString().substring(0, rule.toString().lastIndexOf(" (matches"));
        int outcome = text.lastIndexOf(" then ");
        return Charts.cut(text.substring(0, outcome), 220) + " " + Charts.cut(text.substring(outcome + 1), 24);
    }
}
