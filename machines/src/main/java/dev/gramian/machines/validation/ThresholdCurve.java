package dev.gramian.machines.validation;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How well a score tells one class from the rest, at every threshold. A row is called positive if its score is at least the
 * threshold. The points are the distinct scores, from the highest. Together they are the ROC curve, and the curve of precision
 * against recall. It is immutable.
 */
public final class ThresholdCurve {
    private final double[] thresholds;
    /** The weight of the positive rows at or above each threshold. */
    private final double[] truePositives;

    private final double[] falsePositives;

    /** Takes rows of which some are positive. Those of weight 0 give no point. */
    ThresholdCurve(double[] scores, IntPredicate positive, double[] weights) {
        // Adding 0 turns -0 into 0.
        double[] rising = IntStream.range(0, scores.length)
                .filter(row -> weights[row] > 0)
                .mapToDouble(row -> scores[row] + 0.0)
                .sorted()
                .toArray();
        int count = 0;
        for (double score : rising) {
            if (count == 0 || score != rising[count - 1]) {
                rising[count++] = score;
            }
        }
        thresholds = new double[count];
        truePositives = new double[count];
        falsePositives = new double[count];
        for (int row = 0; row < scores.length; row++) {
            if (weights[row] > 0) {
                int point = count - 1 - Arrays.binarySearch(rising, 0, count, scores[row] + 0.0);
                thresholds[point] = scores[row] + 0.0;
                (positive.test(row) ? truePositives : falsePositives)[point] += weights[row];
            }
        }
        for (int point = 1; point < count; point++) {
            truePositives[point] += truePositives[point - 1];
            falsePositives[point] += falsePositives[point - 1];
        }
    }

    double positives() {
        return truePositives[thresholds.length - 1];
    }

    double negatives() {
        return falsePositives[thresholds.length - 1];
    }

    /** {@return the distinct scores, from the highest} */
    public double[] thresholds() {
        return thresholds.clone();
    }

    /** {@return at each threshold, the share of the positive rows that are found} That is the true positive rate. */
    public double[] recalls() {
        return DoubleStream.of(truePositives).map(found -> found / positives()).toArray();
    }

    /** {@return at each threshold, the share of the other rows that are called positive} */
    public double[] falsePositiveRates() {
        return DoubleStream.of(falsePositives)
                .map(called -> called / negatives())
                .toArray();
    }

    /** {@return at each threshold, the share of the rows called positive that are} */
    public double[] precisions() {
        return IntStream.range(0, thresholds.length)
                .mapToDouble(point -> truePositives[point] / (truePositives[point] + falsePositives[point]))
                .toArray();
    }

    double auc() {
        double[] y = recalls();
        double[] x = falsePositiveRates();
        return IntStream.range(0, x.length)
                .mapToDouble(k -> k == 0 ? x[0] * y[0] / 2 : (x[k] - x[k - 1]) * (y[k] + y[k - 1]) / 2)
                .sum();
    }

    double averagePrecision() {
        double[] recalls = recalls();
        double[] precisions = precisions();
        return IntStream.range(0, recalls.length)
                .mapToDouble(k -> (recalls[k] - (k == 0 ? 0 : recalls[k - 1])) * precisions[k])
                .sum();
    }

    /**
     * Returns the threshold with the least loss, or the highest of those that tie. It lies halfway between two scores, unless all
     * the rows or none are called positive.
     *
     * @param loss of the weights of the true positives, false negatives, false positives and true negatives
     */
    OptionalDouble best(Function<double[], OptionalDouble> loss) {
        OptionalDouble best = OptionalDouble.empty();
        double least = Double.POSITIVE_INFINITY;
        for (int point = -1; point < thresholds.length; point++) {
            double found = point < 0 ? 0 : truePositives[point];
            double wrong = point < 0 ? 0 : falsePositives[point];
            double value = loss.apply(new double[] {found, positives() - found, wrong, negatives() - wrong})
                    .orElse(Double.POSITIVE_INFINITY);
            double threshold = below(point);
            if (value < least && Double.isFinite(threshold)) {
                least = value;
                best = OptionalDouble.of(threshold);
            }
        }
        return best;
    }

    private double below(int point) {
        if (point < 0) {
            return Math.nextUp(thresholds[0]);
        }
        double next = point + 1 < thresholds.length ? thresholds[point + 1] : Double.NEGATIVE_INFINITY;
        double halfway = thresholds[point] / 2 + next / 2;
        return halfway > next ? halfway : thresholds[point];
    }
}
