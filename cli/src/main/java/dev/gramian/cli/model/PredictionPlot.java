package dev.gramian.cli.model;

import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.output.Charts;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.variable.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Chart;

/** Collects a regressor's predictions as they are written, to draw them along the one input that varies. */
final class PredictionPlot {
    private static final int MOST_POINTS = 10_000;

    private final List<Variable> variables;
    private final BitSet varying = new BitSet();
    private double[] first = {};
    private List<Point> points = new ArrayList<>();
    private long seen;
    private long stride = 1;

    private record Point(List<Double> inputs, List<Object> outputs) {
        double output(int k) {
            return (Double) outputs.get(k);
        }
    }

    PredictionPlot(Model machine, Input<?> input) {
        if (!(machine instanceof Regressor && input instanceof VectorInput vectors)) {
            throw new InvalidInputException(
                    "predict can --plot only a number that is predicted from a table's columns.");
        }
        variables = vectors.schema().variables();
    }

    /** Takes some raw rows with their predictions. Of many, it keeps evenly spaced ones. */
    void add(List<?> rows, List<List<Object>> predictions) {
        for (int i = 0; i < rows.size(); i++) {
            double[] row = (double[]) rows.get(i);
            first = seen == 0 ? row : first;
            IntStream.range(0, row.length)
                    .filter(v -> Double.compare(row[v], first[v]) != 0)
                    .forEach(varying::set);
            if (varying.cardinality() > 1
                    || varying.stream().anyMatch(v -> variables.get(v).isCategory())) {
                throw refusal();
            }
            if (seen++ % stride == 0) {
                points.add(new Point(DoubleStream.of(row).boxed().toList(), predictions.get(i)));
            }
            if (points.size() == MOST_POINTS) {
                points = IntStream.range(0, MOST_POINTS / 2)
                        .mapToObj(k -> points.get(2 * k))
                        .collect(Collectors.toCollection(ArrayList::new));
                stride *= 2;
            }
        }
    }

    private static InvalidInputException refusal() {
        return new InvalidInputException(
                "--plot needs rows in which one column of numbers or dates varies, and no other. --grid can make them.");
    }

    Chart<?, ?> chart(String target) {
        int v = varying.stream().findFirst().orElseThrow(PredictionPlot::refusal);
        List<Point> sorted = points.stream()
                .filter(point -> !point.inputs.get(v).isNaN())
                .sorted(Comparator.comparing(point -> point.inputs.get(v)))
                .toList();
        boolean band = points.get(0).outputs.size() > 1;
        XYChart chart = Charts.plane("Predictions", variables.get(v).name(), target, band);
        ModelPlots.curve(
                chart,
                variables.get(v),
                sorted.stream().mapToDouble(point -> point.inputs.get(v)).toArray(),
                sorted.stream().mapToDouble(point -> point.output(0)).toArray(),
                sorted.stream()
                        .filter(point -> band)
                        .mapToDouble(point -> point.output(1) * point.output(1))
                        .toArray());
        return chart;
    }
}
