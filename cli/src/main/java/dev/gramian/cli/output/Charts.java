package dev.gramian.cli.output;

import dev.gramian.cli.console.Wording;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Charts in one style. */
public final class Charts {
    static final int HEIGHT = 600;
    public static final Color BLUE = new Color(0x1F77B4);
    public static final Color RED = new Color(0xD62728);

    private static final int WIDTH = 760;
    private static final Color[] PALETTE = IntStream.of(
                    0x1F77B4, 0xFF7F0E, 0x2CA02C, 0xD62728, 0x9467BD, 0x8C564B, 0xE377C2, 0x7F7F7F, 0xBCBD22, 0x17BECF)
            .mapToObj(Color::new)
            .toArray(Color[]::new);

    private Charts() {}

    /** Returns text that fits a chart, which is never empty. */
    public static String cut(Object text, int most) {
        String line = String.valueOf(text).replaceAll("\\s+", " ");
        return line.isBlank() ? "(none)" : line.length() <= most ? line : line.substring(0, most - 3) + "...";
    }

    public static Color colour(int series) {
        return PALETTE[series % PALETTE.length];
    }

    private static void style(AxesChartStyler styler) {
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setLegendBorderColor(Color.WHITE);
        styler.setSeriesColors(PALETTE);
        styler.setPlotGridLinesColor(new Color(0xE8E8E8));
        styler.setLocale(Locale.ROOT);
        styler.setAxisTickLabelsFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
        styler.setLegendFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
    }

    public static XYChart plane(String title, String across, String up, boolean legend) {
        return plane(new PlainAxes(), title, across, up, legend);
    }

    /** Returns a chart with a row for each of some texts, which stands to the left of it. Row k from the top is at −k. */
    public static XYChart rows(String title, String across, List<String> texts) {
        XYChart chart = plane(new LabelledRows(texts), title, across, "", false);
        chart.getStyler()
                .setYAxisTicksVisible(false)
                .setYAxisTitleVisible(false)
                .setPlotGridHorizontalLinesVisible(false)
                .setYAxisMin(0.5 - texts.size())
                .setYAxisMax(0.5);
        return chart;
    }

    /** A chart that writes 1960, where XChart would write 1,960. It leaves small and huge numbers to XChart. */
    private static final class PlainAxes extends XYChart {
        private static final int FEW_POINTS = 30;
        private static final String SPACING = "\0spacing";

        PlainAxes() {
            super(WIDTH, HEIGHT);
        }

        @Override
        public void paint(Graphics2D graphics, int width, int height) {
            getSeriesMap().values().stream()
                    .filter(series -> series.getXData().length > FEW_POINTS)
                    .findFirst()
                    .ifPresent(this::breakSpacing);
            getStyler().setXAxisDecimalPattern(pattern(XYSeries::getXMin, XYSeries::getXMax));
            getStyler().setYAxisDecimalPattern(pattern(XYSeries::getYMin, XYSeries::getYMax));
            super.paint(graphics, width, height);
        }

        /** XChart puts crowded ticks at the values if they are evenly spaced. An unseen line makes them uneven. */
        private void breakSpacing(XYSeries series) {
            removeSeries(SPACING);
            line(
                            this,
                            SPACING,
                            uneven(series.getXMin(), series.getXMax()),
                            uneven(series.getYMin(), series.getYMax()),
                            new Color(0, 0, 0, 0))
                    .setShowInLegend(false);
        }

        private static double[] uneven(double from, double to) {
            return new double[] {from, from + (to / Math.PI - from / Math.PI)};
        }

        /** Shows four digits of the axis's span, since XChart may put its ticks at the data's own values. */
        private @Nullable String pattern(ToDoubleFunction<XYSeries> least, ToDoubleFunction<XYSeries> most) {
            double from =
                    getSeriesMap().values().stream().mapToDouble(least).min().orElse(0);
            double to = getSeriesMap().values().stream().mapToDouble(most).max().orElse(0);
            double largest = Math.max(-from, to);
            double decimals = 3 - Math.floor(Math.log10(to > from ? to - from : largest));
            return largest >= 0.01 && largest < 1e7 ? "0." + "#".repeat((int) Math.max(1, decimals)) : null;
        }
    }

    /** A chart with a text in the margin beside each row. XChart would choose for itself which rows to label. */
    private static final class LabelledRows extends XYChart {
        private static final int WIDEST = 620;
        private static final int LETTER_WIDTH = 8;
        private final int margin;
        private static final Pattern LINE = Pattern.compile(".{1,90}( |$)|.{90}");

        private final List<String> texts;

        LabelledRows(List<String> texts) {
            this(
                    texts,
                    Math.min(
                            WIDEST,
                            LETTER_WIDTH
                                    * (2
                                            + texts.stream()
                                                    .mapToInt(String::length)
                                                    .max()
                                                    .orElse(0))));
        }

        private LabelledRows(List<String> texts, int margin) {
            super(Math.max(WIDTH, margin + 540), HEIGHT);
            this.margin = margin;
            this.texts = texts;
        }

        @Override
        public void paint(Graphics2D graphics, int width, int height) {
            graphics.setColor(Color.WHITE);
            graphics.fillRect(0, 0, margin, height);
            super.paint((Graphics2D) graphics.create(margin, 0, width - margin, height), width - margin, height);
            setWidth(width);
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setFont(getStyler().getAxisTickLabelsFont());
            graphics.setColor(Color.BLACK);
            for (int k = 0; k < texts.size(); k++) {
                List<String> lines = LINE.matcher(texts.get(k))
                        .results()
                        .map(line -> line.group().strip())
                        .toList();
                int y = (int) getScreenYFromChart(-k) + 4 - 6 * (lines.size() - 1);
                for (String line : lines) {
                    graphics.drawString(
                            line, Math.max(0, margin - graphics.getFontMetrics().stringWidth(line)), y);
                    y += 13;
                }
            }
        }
    }

    private static XYChart plane(XYChart chart, String title, String across, String up, boolean legend) {
        chart.setTitle(cut(title, 80));
        chart.setXAxisTitle(cut(across, 80));
        chart.setYAxisTitle(cut(up, 60));
        style(chart.getStyler());
        chart.getStyler().setLegendVisible(legend);
        chart.getStyler().setMarkerSize(6);
        return chart;
    }

    private static double outward(double value, RoundingMode direction) {
        return BigDecimal.valueOf(value).round(new MathContext(3, direction)).doubleValue();
    }

    public static XYSeries points(XYChart chart, String name, double[] x, double[] y) {
        XYSeries series = chart.addSeries(name, x, y).setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        series.setMarker(SeriesMarkers.CIRCLE);
        return series;
    }

    public static XYSeries line(XYChart chart, String name, double[] x, double[] y, Color colour) {
        XYSeries series = chart.addSeries(name, x, y);
        series.setMarker(SeriesMarkers.NONE);
        series.setLineStyle(new BasicStroke(2));
        series.setLineColor(colour);
        return series;
    }

    /** Draws a closed outline, filled. */
    public static XYSeries shape(XYChart chart, String name, double[] x, double[] y, Color colour) {
        XYSeries series =
                line(chart, name, x, y, colour).setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea);
        series.setFillColor(colour);
        return series;
    }

    /** Draws a bar of some width from 0 to each height. */
    public static void bars(XYChart chart, String name, double[] centres, double[] heights, double width) {
        shape(
                        chart,
                        name,
                        DoubleStream.of(centres)
                                .flatMap(x ->
                                        DoubleStream.of(x - width / 2, x - width / 2, x + width / 2, x + width / 2))
                                .toArray(),
                        DoubleStream.of(heights)
                                .flatMap(y -> DoubleStream.of(0, y, y, 0))
                                .toArray(),
                        BLUE)
                .setLineStyle(new BasicStroke(0.5f));
    }

    /** XChart writes every digit of a cell, and of a lone value on an axis. */
    static double shown(double value) {
        return value == Math.rint(value) ? value : Wording.round(value, 4);
    }

    /** Draws a square matrix, with its first row at the top. */
    public static HeatMapChart heat(
            String title, String across, String up, List<String> names, double[][] matrix, boolean numbers) {
        int n = matrix.length;
        HeatMapChart chart = new HeatMapChart(WIDTH, HEIGHT, Styler.ChartTheme.XChart);
        chart.setTitle(cut(title, 80));
        chart.setXAxisTitle(across);
        chart.setYAxisTitle(up);
        style(chart.getStyler());
        List<Number[]> cells = IntStream.range(0, n * n)
                .mapToObj(e -> new Number[] {e % n, n - 1 - e / n, shown(matrix[e / n][e % n])})
                .toList();
        List<String> upwards = new ArrayList<>(names);
        Collections.reverse(upwards);
        chart.addSeries("values", names, upwards, cells);
        DoubleSummaryStatistics range =
                Stream.of(matrix).flatMapToDouble(DoubleStream::of).summaryStatistics();
        chart.getStyler()
                .setMin(outward(range.getMin(), RoundingMode.FLOOR))
                .setMax(outward(
                        range.getMax() > range.getMin() ? range.getMax() : range.getMin() + 1, RoundingMode.CEILING));
        chart.getStyler().setRangeColors(new Color[] {
            Color.WHITE, new Color(0x9ECAE1), numbers ? new Color(0x4292C6) : new Color(0x08306B)
        });
        chart.getStyler().setShowValue(numbers).setValueFont(new Font(Font.SANS_SERIF, Font.PLAIN, n > 15 ? 9 : 13));
        chart.getStyler().setHeatMapDecimalValueFormatter(value -> Wording.exact(shown(value)));
        chart.getStyler().setLegendVisible(!numbers);
        chart.getStyler().setPlotContentSize(1);
        chart.getStyler().setPlotGridLinesVisible(false);
        chart.getStyler().setAxisTicksVisible(n <= 40);
        chart.getStyler()
                .setXAxisLabelRotation(names.stream().mapToInt(String::length).sum() > 70 ? 90 : 0);
        return chart;
    }
}
