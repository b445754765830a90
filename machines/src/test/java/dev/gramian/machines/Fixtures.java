package dev.gramian.machines;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Data for the machines' tests. */
public record Fixtures(List<double[]> rows, List<String> labels) {
    /** Reads a file of examples/data, whose last column is the label. */
    public static Fixtures read(String name) {
        try {
            List<String[]> cells = Files.readAllLines(Path.of("../examples/data", name + ".csv")).stream()
                    .skip(1)
                    .map(line -> line.split(",", -1))
                    .toList();
            return new Fixtures(
                    cells.stream()
                            .map(row -> Arrays.stream(row, 0, row.length - 1)
                                    .mapToDouble(Double::parseDouble)
                                    .toArray())
                            .toList(),
                    cells.stream().map(row -> row[row.length - 1]).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns normal rows, in classes by their first two coordinates and some noise. */
    public static Fixtures noisy(int count, int dimension, int classes, double noise, long seed) {
        Random random = new Random(seed);
        List<double[]> rows = Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(dimension)
                        .toArray())
                .limit(count)
                .toList();
        return new Fixtures(
                rows,
                rows.stream()
                        .map(row -> "c"
                                + Math.floorMod(
                                        (int) Math.floor((Math.atan2(row[0], row[1]) + noise * random.nextGaussian())
                                                / (2 * Math.PI)
                                                * classes),
                                        classes))
                        .toList());
    }

    /** The points on which scikit-learn's values for {@link #waves} were taken. */
    public static final List<double[]> QUERIES =
            List.of(new double[] {0.1, 0.2}, new double[] {0.9, -0.5}, new double[] {2, 2});

    /** Returns 60 rows with a smooth target and some scatter, by a formula that any program can repeat. */
    public static Fixtures waves() {
        List<double[]> rows = IntStream.range(0, 60)
                .mapToObj(i -> new double[] {Math.sin(i), Math.cos(i * 0.37)})
                .toList();
        return new Fixtures(
                rows,
                IntStream.range(0, 60)
                        .mapToObj(i -> "" + (3 * rows.get(i)[0] * rows.get(i)[1] + 0.4 * Math.sin(i * i)))
                        .toList());
    }

    public double[] targets() {
        return labels.stream().mapToDouble(Double::parseDouble).toArray();
    }

    public static List<double[]> line(double... values) {
        return Arrays.stream(values).mapToObj(value -> new double[] {value}).toList();
    }

    public static Execution on(Engine engine) {
        return Execution.defaults().withEngine(engine);
    }
}
