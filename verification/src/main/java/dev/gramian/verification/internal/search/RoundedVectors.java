package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.runtime.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Candidates for shrinking a counterexample's vectors: the same points, with coordinates rounded or set to 0. */
final class RoundedVectors {
    private RoundedVectors() {}

    static Stream<List<double[]>> of(List<double[]> points) {
        long cost = cost(points);
        int dimension = points.get(0).length;
        List<double[]> moved = change(points, (i, k) -> points.get(i)[k] - points.get(0)[k]);
        // An iterator takes all that a flatMap gives for one element at once, so the ranges are listed beforehand.
        Stream<List<double[]>> flattened = rangesInUse(points).stream()
                .map(range -> change(points, (i, k) -> k >= range[0] && k < range[1] ? 0 : points.get(i)[k]));
        Stream<List<double[]>> rounded = Stream.of(moved, points).flatMap(RoundedVectors::onDecimalGrids);
        Stream<List<double[]>> single = IntStream.range(0, points.size() * dimension)
                .filter(at -> points.get(at / dimension)[at % dimension] != 0)
                .boxed()
                .flatMap(at -> shorter(points.get(at / dimension)[at % dimension])
                        .mapToObj(value ->
                                change(points, (i, k) -> i * dimension + k == at ? value : points.get(i)[k])));
        return Stream.of(rounded, flattened, single)
                .reduce(Stream.empty(), Stream::concat)
                .filter(candidate -> cost(candidate) < cost);
    }

    /** Returns all the coordinates, then their halves and so on, less the ranges in which every point is 0. */
    private static List<int[]> rangesInUse(List<double[]> points) {
        int dimension = points.get(0).length;
        int[] used = IntStream.range(0, dimension)
                .filter(k -> points.stream().anyMatch(point -> point[k] != 0))
                .toArray();
        return Stream.iterate(dimension, width -> width > 0, width -> width / 2)
                .flatMap(width -> IntStream.of(used)
                        .map(k -> k - k % width)
                        .distinct()
                        .mapToObj(from -> new int[] {from, from + width}))
                .toList();
    }

    /** Rounds every coordinate to the same decimal place, from the coarsest. */
    private static Stream<List<double[]>> onDecimalGrids(List<double[]> points) {
        double largest = points.stream()
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElse(0);
        int leading = largest == 0 ? 0 : (int) Math.floor(Math.log10(largest));
        return IntStream.range(0, 8)
                .mapToObj(digit -> change(
                        points,
                        (i, k) -> BigDecimal.valueOf(points.get(i)[k])
                                .setScale(digit - leading, RoundingMode.HALF_EVEN)
                                .doubleValue()));
    }

    private static DoubleStream shorter(double value) {
        return DoubleStream.of(
                0,
                1,
                -1,
                2,
                Math.abs(value),
                Math.rint(value) + 0.0,
                Numbers.round(value, 1),
                Numbers.round(value, 2),
                Numbers.round(value, 4));
    }

    /** Counts characters, with a little more for each number that isn't 0, and again if it isn't 1. */
    private static long cost(List<double[]> points) {
        return points.stream()
                .flatMapToDouble(Arrays::stream)
                .mapToLong(x ->
                        x == 0 ? 0 : 4L * Numbers.exact(x).length() + (Math.abs(x) == 1 ? 0 : Math.abs(x) == 2 ? 1 : 2))
                .sum();
    }

    private static List<double[]> change(List<double[]> points, GramEstimate.Entries coordinate) {
        return IntStream.range(0, points.size())
                .mapToObj(i -> IntStream.range(0, points.get(i).length)
                        .mapToDouble(k -> coordinate.at(i, k))
                        .toArray())
                .toList();
    }
}
