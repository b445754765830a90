package dev.gramian.verification;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded data for the laws of the machines. */
public final class Samples {
    private Samples() {}

    public static List<double[]> normal(int count, int dimension, Random random) {
        return Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(dimension)
                        .toArray())
                .limit(count)
                .toList();
    }

    public static List<double[]> whole(int count, int dimension, int bound, Random random) {
        return Stream.generate(
                        () -> random.ints(dimension, 0, bound).asDoubleStream().toArray())
                .limit(count)
                .toList();
    }

    public static double[] targets(List<double[]> rows, Random random) {
        return rows.stream()
                .mapToDouble(x -> Math.sin(2 * x[0]) + x[x.length - 1] + 0.2 * random.nextGaussian())
                .toArray();
    }

    /** The first rows have one class each, so that all are there. */
    public static List<Integer> labels(int count, int classes, Random random) {
        return IntStream.range(0, count)
                .mapToObj(i -> i < classes ? i : random.nextInt(classes))
                .toList();
    }

    public static double squaredDistance(double[] x, double[] z) {
        return IntStream.range(0, x.length)
                .mapToDouble(k -> (x[k] - z[k]) * (x[k] - z[k]))
                .sum();
    }

    public static double dot(double[] x, double[] z) {
        return IntStream.range(0, x.length).mapToDouble(k -> x[k] * z[k]).sum();
    }

    public static double editDistance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int[] above = row.clone();
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                row[j] = Math.min(
                        above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1),
                        Math.min(above[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
