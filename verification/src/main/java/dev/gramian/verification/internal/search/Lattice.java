package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.runtime.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A regular grid, with {@code side} points along each of the first {@code rank} axes and a corner at the origin. */
record Lattice(int rank, int side, int dimension) {

    /** Returns spacings that fall from 2.83 lengths to some share of one, to two or three digits. */
    static DoubleStream spacings(double length, double leastShare, int stepsPerOctave) {
        return DoubleStream.iterate(
                        Math.sqrt(8), share -> share >= leastShare, share -> share / Math.pow(2, 1.0 / stepsPerOctave))
                .map(share -> Numbers.round(share * length, 3));
    }

    int size() {
        return (int) Math.pow(side, rank);
    }

    /** Returns a point's step along one axis. The first axis varies fastest. */
    int step(int index, int axis) {
        return index / (int) Math.pow(side, axis) % side;
    }

    List<double[]> points(double spacing) {
        BigDecimal unit = BigDecimal.valueOf(spacing);
        double[] marks = IntStream.range(0, side)
                .mapToDouble(j -> unit.multiply(BigDecimal.valueOf(j)).doubleValue())
                .toArray();
        List<double[]> points = new ArrayList<>();
        for (int index = 0, size = size(); index < size; index++) {
            double[] point = new double[dimension];
            for (int axis = 0, rest = index; axis < rank; axis++, rest /= side) {
                point[axis] = marks[rest % side];
            }
            points.add(point);
        }
        return points;
    }
}
