package dev.gramian.verification.internal.search;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Finds the distance over which a similarity changes, so that a search doesn't depend on the inputs' units. */
final class LengthScaleSearch {
    private static final int OCTAVES = 60;

    private LengthScaleSearch() {}

    /** Returns where the value has moved by half of its value at the origin or, if that is less, half of all it moves. */
    static double find(Search<double[]> search, int dimension) {
        double[] origin = new double[dimension];
        double start = search.value(origin, origin);
        DoubleUnaryOperator change = distance -> {
            double[] point = new double[dimension];
            Arrays.fill(point, distance / Math.sqrt(dimension));
            return Math.max(
                    Math.abs(search.value(origin, point) - start), Math.abs(search.value(point, point) - start));
        };
        double[] changes = IntStream.rangeClosed(-OCTAVES, OCTAVES)
                .mapToDouble(e -> change.applyAsDouble(Math.scalb(1.0, e)))
                .toArray();
        double most = Arrays.stream(changes).filter(Double::isFinite).max().orElse(0);
        double goal = (start == 0 ? most : Math.min(most, Math.abs(start))) / 2;
        int reached = IntStream.range(0, changes.length)
                .filter(i -> changes[i] >= goal)
                .findFirst()
                .orElse(0);
        // It jumps at the origin, or grows from 0 without bound: no distance is special.
        if (reached == 0
                || (start == 0 && (reached > changes.length - 8 || !Double.isFinite(changes[changes.length - 1])))) {
            return 1;
        }
        double above = Math.scalb(1.0, reached - OCTAVES);
        double below = above / 2;
        for (int step = 0; step < 12; step++) {
            double middle = (above + below) / 2;
            if (change.applyAsDouble(middle) >= goal) {
                above = middle;
            } else {
                below = middle;
            }
        }
        return above;
    }
}
