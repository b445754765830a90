package dev.gramian.examples;

import dev.gramian.hypernet.memory.HypernetMemory;
import dev.gramian.hypernet.memory.Recall;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.validation.ClassificationScore;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Untrained hypernetworks of each order beside k-NN on binarised digits, and the recall of half-hidden digits. */
public final class DigitMemory {
    private static final int SIDE = 8;
    private static final int PIXELS = SIDE * SIDE;

    private DigitMemory() {}

    public static void main(String[] arguments) {
        Table train = Table.read(Path.of("examples/data/digits-train.csv"));
        Table test = Table.read(Path.of("examples/data/digits-test.csv"));
        List<double[]> rows = bits(train);
        List<double[]> queries = bits(test);
        Function<ClassificationLearner<double[]>, ClassificationScore> score = learner -> ClassificationScore.of(
                test.column("digit").texts(),
                learner.fit(rows, train.column("digit").texts()).predictAll(queries));

        System.out.println("3 nearest neighbours: "
                + score.apply(NearestNeighbors.of(Kernels.linear()).withNeighbors(3)));
        System.out.println("Full edges, best 3:   "
                + score.apply(HypernetMemory.of()
                        .withOrders(PIXELS)
                        .withEdgesPerRow(1)
                        .withBestMatches(3)));
        for (int order : new int[] {1, 3, 6, 10, 16, 24, 32, 48}) {
            HypernetMemory memory = HypernetMemory.of().withOrders(order);
            System.out.println("Order " + order + ": " + score.apply(memory) + "; in the limit "
                    + score.apply(memory.withParzenLimit()));
        }

        Recall recall = HypernetMemory.of().store(rows);
        double[] blind = recall.complete(
                DoubleStream.generate(() -> Double.NaN).limit(PIXELS).toArray());
        double right = 0;
        double guessed = 0;
        for (int i = 0; i < queries.size(); i++) {
            double[] whole = queries.get(i);
            double[] half = whole.clone();
            Arrays.fill(half, PIXELS / 2, PIXELS, Double.NaN);
            double[] recalled = recall.complete(half);
            right += IntStream.range(PIXELS / 2, PIXELS)
                    .filter(p -> recalled[p] == whole[p])
                    .count();
            guessed += IntStream.range(PIXELS / 2, PIXELS)
                    .filter(p -> blind[p] == whole[p])
                    .count();
            if (i < 3) {
                System.out.println("\nShown     Recalled  True");
                draw(List.of(half, recalled, whole));
            }
        }
        double percent = queries.size() * PIXELS / 200.0;
        System.out.printf(
                Locale.ROOT,
                "%nHidden pixels recalled rightly: %.1f%%; with nothing shown: %.1f%%%n",
                right / percent,
                guessed / percent);
    }

    private static List<double[]> bits(Table table) {
        return table.vectors(table.columnNames().subList(0, PIXELS)).stream()
                .map(image ->
                        DoubleStream.of(image).map(grey -> grey >= 8 ? 1 : 0).toArray())
                .toList();
    }

    private static void draw(List<double[]> images) {
        for (int top = 0; top < PIXELS; top += SIDE) {
            StringJoiner line = new StringJoiner("  ");
            for (double[] image : images) {
                line.add(Arrays.stream(image, top, top + SIDE)
                        .mapToObj(bit -> Double.isNaN(bit) ? "?" : bit == 1 ? "#" : ".")
                        .collect(Collectors.joining()));
            }
            System.out.println(line);
        }
    }
}
