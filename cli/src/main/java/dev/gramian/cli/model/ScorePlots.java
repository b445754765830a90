package dev.gramian.cli.model;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.output.Charts;
import dev.gramian.machines.validation.CalibrationBin;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.ThresholdCurve;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Pictures of how well a classifier's scores rank the rows, and of how true its probabilities are. */
final class ScorePlots {
    private static final int MOST_CLASSES = 10;
    private static final int MOST_POINTS = 2000;
    private static final int BINS = 10;
    /** A bin of fewer rows than this is mostly noise, and is joined to the next. */
    private static final int FEWEST_IN_BIN = 20;
    /** XChart puts a tick at every value if they are evenly spaced, as recalls are, so the middle one is irregular. */
    private static final double[] DIAGONAL = {0, 1 / Math.PI, 1};

    private static final Color CLEAR = new Color(0, 0, 0, 0);

    private ScorePlots() {}

    /** Draws the ROC curve, precision against recall and any calibration: of the positive class, or else of the rarest few. */
    static List<Chart<?, ?>> of(String rows, ClassificationScore score, Optional<Label> positive) {
        List<?> classes = (positive.isPresent()
                        ? Stream.of(positive.get())
                        : score.classes().stream().sorted(Comparator.comparingDouble(score::support)))
                .filter(label -> score.curve(label).isPresent())
                .limit(MOST_CLASSES)
                .sorted(Comparator.comparingInt(score.classes()::indexOf))
                .toList();
        XYChart roc = square("ROC on the " + rows + " rows", "false positive rate", "true positive rate");
        XYChart precision = square("Precision and recall on the " + rows + " rows", "recall", "precision");
        XYChart calibration = square("Calibration on the " + rows + " rows", "predicted probability", "observed share");
        for (int c = 0; c < classes.size(); c++) {
            Object label = classes.get(c);
            // Two long names may be cut to the same text, and XChart refuses a name twice.
            String name = Charts.cut(label, 16);
            String apart = " ".repeat(c);
            ThresholdCurve curve = score.curve(label).orElseThrow();
            Charts.line(
                    roc,
                    name + ", AUC " + Wording.rounded(score.auc(label).orElseThrow(), 3) + apart,
                    from(0, curve.falsePositiveRates()),
                    from(0, curve.recalls()),
                    Charts.colour(c));
            Charts.line(
                    precision,
                    name + ", AP "
                            + Wording.rounded(score.averagePrecision(label).orElseThrow(), 3) + apart,
                    // Each precision holds back to the recall before it, so the area below is the average precision.
                    twice(from(0, curve.recalls()), 1),
                    twice(from(curve.precisions()[0], curve.precisions()), 2),
                    Charts.colour(c));
            List<CalibrationBin> bins = joined(score.calibration(label, BINS), score.rowCount());
            if (!bins.isEmpty()) {
                Charts.line(
                                calibration,
                                name + apart,
                                bins.stream()
                                        .mapToDouble(CalibrationBin::predicted)
                                        .toArray(),
                                bins.stream()
                                        .mapToDouble(CalibrationBin::observed)
                                        .toArray(),
                                Charts.colour(c))
                        .setMarker(SeriesMarkers.CIRCLE)
                        .setMarkerColor(Charts.colour(c));
            }
        }
        List<Chart<?, ?>> drawn = Stream.of(roc, precision, calibration)
                .filter(chart -> !chart.getSeriesMap().isEmpty())
                .<Chart<?, ?>>map(chart -> chart)
                .toList();
        Stream.of(roc, precision, calibration)
                .forEach(chart -> Charts.line(
                                chart, "\tdiagonal", DIAGONAL, DIAGONAL, chart == precision ? CLEAR : Color.LIGHT_GRAY)
                        .setShowInLegend(false));
        return drawn;
    }

    private static List<CalibrationBin> joined(List<CalibrationBin> bins, int rows) {
        double least = FEWEST_IN_BIN
                * bins.stream().mapToDouble(CalibrationBin::weight).sum()
                / rows;
        List<CalibrationBin> joined = new ArrayList<>();
        for (CalibrationBin bin : bins) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).weight() < least) {
                CalibrationBin small = joined.remove(last);
                double weight = small.weight() + bin.weight();
                joined.add(new CalibrationBin(
                        (small.predicted() * small.weight() + bin.predicted() * bin.weight()) / weight,
                        (small.observed() * small.weight() + bin.observed() * bin.weight()) / weight,
                        weight));
            } else {
                joined.add(bin);
            }
        }
        return joined;
    }

    private static XYChart square(String title, String across, String up) {
        XYChart chart = Charts.plane(title, across, up, true);
        chart.getStyler().setXAxisMin(0.0).setXAxisMax(1.0).setYAxisMin(0.0).setYAxisMax(1.0);
        return chart;
    }

    /** Repeats each value, to draw steps. Of the result it drops {@code skipped} at the start and {@code 2 - skipped} at the end. */
    private static double[] twice(double[] values, int skipped) {
        return IntStream.range(0, 2 * values.length - 2)
                .mapToDouble(k -> values[(k + skipped) / 2])
                .toArray();
    }

    /** Returns a starting value, and then evenly spaced ones of a curve's, from its first to its last. */
    private static double[] from(double start, double[] values) {
        int count = Math.min(values.length, MOST_POINTS);
        return DoubleStream.concat(
                        DoubleStream.of(start),
                        IntStream.range(0, count)
                                .mapToDouble(
                                        k -> values[(int) ((long) k * (values.length - 1) / Math.max(1, count - 1))]))
                .toArray();
    }
}
