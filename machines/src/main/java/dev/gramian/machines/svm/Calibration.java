package dev.gramian.machines.svm;

import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.machines.internal.optimise.BoundedLbfgs;
import dev.gramian.machines.internal.optimise.BrentSearch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Platt scaling for any number of classes: it fits a softmax to held-out margins. As in Platt's method, a little of each label is
 * spread over the classes, so a few rows can't prove certainty.
 */
final class Calibration {
    // The slope's range, as logarithms, in units of the mean held-out margin.
    private static final double LEAST_SLOPE = -7;
    private static final double MOST_SLOPE = 7;
    private static final double MOST_INTERCEPT = 100;
    private static final int MOST_STEPS = 500;

    /** A held-out row, with its margin for each class that its fold learned, and the place of its own class among those. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Row(double[] margins, int[] classes, int own, double weight) {}

    /** What is added to each class's margin, once that is multiplied by the slope. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Intercepts(double[] values) {}

    record Fit(double slope, Optional<Intercepts> intercepts) {}

    private final List<Row> rows;
    private final double unit;
    private final double smoothing;
    private final double total;

    Calibration(List<Row> rows) {
        this.rows = rows;
        total = rows.stream().mapToDouble(Row::weight).sum();
        double size = rows.stream()
                .mapToDouble(row -> row.weight
                        / total
                        * DoubleStream.of(row.margins).map(Math::abs).average().orElseThrow())
                .sum();
        unit = size > 0 ? size : 1;
        smoothing = 2 / (Math.max(rows.size(), total) + 4);
    }

    /** Fits intercepts too if the classes' weights or the rows' differ. They start from those that would undo the weights in a logistic model. */
    Fit fit(double[] classWeights) {
        int classes = classWeights.length;
        double[] start = new double[classes + 1];
        double[] unused = new double[start.length];
        double logSlope = rows.isEmpty()
                ? 0
                : BrentSearch.near(
                        value -> {
                            start[classes] = value;
                            return loss(start, unused);
                        },
                        0,
                        LEAST_SLOPE,
                        MOST_SLOPE,
                        1e-4);
        if (DoubleStream.of(classWeights).distinct().count() == 1
                && rows.stream().allMatch(row -> row.weight == rows.get(0).weight)) {
            return new Fit(StrictMath.exp(logSlope) / unit, Optional.empty());
        }
        Arrays.setAll(
                start,
                c -> c == classes ? logSlope : StrictMath.log(classWeights[0]) - StrictMath.log(classWeights[c]));
        BoundedLbfgs descent = new BoundedLbfgs(
                this::loss,
                start,
                IntStream.rangeClosed(0, classes)
                        .mapToDouble(c -> c == classes ? LEAST_SLOPE : -MOST_INTERCEPT)
                        .toArray(),
                IntStream.rangeClosed(0, classes)
                        .mapToDouble(c -> c == classes ? MOST_SLOPE : MOST_INTERCEPT)
                        .toArray(),
                10);
        boolean moving = true;
        while (moving && descent.steps() < MOST_STEPS && Vectors.norm(descent.freeGradient()) > 1e-9) {
            moving = descent.step();
        }
        double[] point = descent.point();
        return new Fit(
                StrictMath.exp(point[classes]) / unit, Optional.of(new Intercepts(Arrays.copyOf(point, classes))));
    }

    /** Returns the mean cross-entropy at the intercepts and then the slope's logarithm, and writes its gradient. */
    private double loss(double[] point, double[] gradient) {
        int last = point.length - 1;
        double slope = StrictMath.exp(point[last]) / unit;
        Arrays.fill(gradient, 0);
        double sum = 0;
        for (Row row : rows) {
            int count = row.margins.length;
            double[] logits = new double[count];
            Arrays.setAll(logits, k -> slope * row.margins[k] + point[row.classes[k]]);
            double highest = DoubleStream.of(logits).max().orElseThrow();
            double[] powers = DoubleStream.of(logits)
                    .map(logit -> StrictMath.exp(logit - highest))
                    .toArray();
            double normaliser = DoubleStream.of(powers).sum();
            double share = row.weight / total;
            sum += share * StrictMath.log(normaliser);
            for (int k = 0; k < count; k++) {
                double target = smoothing / count + (k == row.own ? 1 - smoothing : 0);
                double excess = share * (powers[k] / normaliser - target);
                sum += share * target * (highest - logits[k]);
                gradient[row.classes[k]] += excess;
                gradient[last] += excess * slope * row.margins[k];
            }
        }
        return sum;
    }
}
