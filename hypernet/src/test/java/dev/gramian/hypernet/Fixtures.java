package dev.gramian.hypernet;

import dev.gramian.machines.Classifier;
import dev.gramian.machines.validation.ClassificationScore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Data for the tests. */
public record Fixtures(List<double[]> rows, List<Integer> labels) {
    /** Reads a file of examples/data, whose last column is the label. */
    public static Fixtures read(String name) throws IOException {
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
                cells.stream().map(row -> row[row.length - 1].hashCode()).toList());
    }

    /** Returns random bits, labelled 1 where a rule holds, with 5% of the labels flipped. */
    public static Fixtures planted(int count, int bits, Predicate<double[]> rule, long seed) {
        Random random = new Random(seed);
        List<double[]> rows = Stream.generate(
                        () -> random.ints(bits, 0, 2).asDoubleStream().toArray())
                .limit(count)
                .toList();
        return new Fixtures(
                rows,
                rows.stream()
                        .map(row -> rule.test(row) != random.nextDouble() < 0.05 ? 1 : 0)
                        .toList());
    }

    public double accuracy(Classifier<double[], Integer> model) {
        return ClassificationScore.of(labels, model.predictAll(rows)).accuracy();
    }
}
