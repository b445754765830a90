package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.internal.Probabilities;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * The cross-entropy between each row's target distribution over the classes and the softmax of its outputs.
 *
 * @param targets by class, each row's share in it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record SoftmaxLoss(float[][] targets) implements RowLoss {
    // The factors that are tried on the outputs, as quarter powers of two.
    private static final int LEAST_FACTOR = -20;
    private static final int MOST_FACTOR = 6;

    /** Makes the loss of rows that are each wholly of one class. */
    public static SoftmaxLoss of(int[] codes, int classes, Execution execution) {
        Memory.require(
                codes.length / 2.0 * classes,
                execution,
                "Learning " + Numbers.count(classes) + " classes from " + Numbers.count(codes.length, "row"),
                "Or use fewer classes.");
        float[][] targets = new float[classes][codes.length];
        for (int i = 0; i < codes.length; i++) {
            targets[codes[i]][i] = 1;
        }
        return new SoftmaxLoss(targets);
    }

    @Override
    public int outputs() {
        return targets.length;
    }

    /** Half a row is added to each class, so that one with no rows has a finite output. */
    @Override
    public double[] constant(double[] rowWeights) {
        return Stream.of(targets)
                .mapToDouble(shares -> StrictMath.log(0.5
                        + IntStream.range(0, shares.length)
                                .mapToDouble(i -> shares[i] * rowWeights[i])
                                .sum()))
                .toArray();
    }

    @Override
    public double value(double[][] outputs, int first, double[] rowWeights) {
        int count = outputs[0].length;
        double[] highest = highest(outputs);
        double[] totals = new double[count];
        double[] powers = new double[count];
        double[] scratch = new double[count];
        double loss = 0;
        for (int c = 0; c < outputs.length; c++) {
            for (int i = 0; i < count; i++) {
                powers[i] = outputs[c][i] - highest[i];
                loss -= rowWeights[first + i] * targets[c][first + i] * powers[i];
            }
            Exponentials.apply(powers, 1, count, scratch);
            Loops.addScaled(totals, 1, powers, count);
        }
        for (int i = 0; i < count; i++) {
            loss += rowWeights[first + i] * StrictMath.log(totals[i]);
        }
        return loss;
    }

    private static double[] highest(double[][] outputs) {
        double[] highest = outputs[0].clone();
        for (int c = 1; c < outputs.length; c++) {
            raise(highest, outputs[c]);
        }
        return highest;
    }

    private static void raise(double[] highest, double[] values) {
        for (int i = 0; i < highest.length; i++) {
            highest[i] = Math.max(highest[i], values[i]);
        }
    }

    @Override
    public void differentiate(
            double[][] outputs, int first, double[] rowWeights, double[][] slopes, double[][] curvatures) {
        int count = outputs[0].length;
        double[] highest = highest(outputs);
        double[] totals = new double[count];
        for (int c = 0; c < outputs.length; c++) {
            System.arraycopy(outputs[c], 0, slopes[c], 0, count);
            Loops.addScaled(slopes[c], -1, highest, count);
            Exponentials.apply(slopes[c], 1, count, curvatures[c]);
            Loops.addScaled(totals, 1, slopes[c], count);
        }
        for (int i = 0; i < count; i++) {
            totals[i] = 1 / totals[i];
        }
        for (int c = 0; c < outputs.length; c++) {
            Loops.multiply(slopes[c], totals, count);
            differentiate(targets[c], first, rowWeights, slopes[c], curvatures[c]);
        }
    }

    /** Replaces the probabilities of one class by its slopes. */
    private static void differentiate(
            float[] shares, int first, double[] rowWeights, double[] slopes, double[] curvatures) {
        for (int i = 0; i < slopes.length; i++) {
            double probability = slopes[i];
            slopes[i] = rowWeights[first + i] * (shares[first + i] - probability);
            curvatures[i] = rowWeights[first + i] * probability * (1 - probability);
        }
    }

    /** At each row it is the variance of the direction over the predicted classes. */
    @Override
    public double curvatureAlong(double[][] direction, double[][] slopes, int first, double[] rowWeights) {
        double[] sums = new double[direction[0].length];
        double curvature = 0;
        for (int c = 0; c < direction.length; c++) {
            curvature += moments(targets[c], first, rowWeights, slopes[c], direction[c], sums);
        }
        for (int i = 0; i < sums.length; i++) {
            curvature -= rowWeights[first + i] > 0 ? sums[i] * sums[i] / rowWeights[first + i] : 0;
        }
        return curvature;
    }

    /** Adds one class's part to each row's first moment, and returns its part of all the second moments. */
    private static double moments(
            float[] shares, int first, double[] rowWeights, double[] slopes, double[] moves, double[] sums) {
        double squares = 0;
        for (int i = 0; i < sums.length; i++) {
            double part = (rowWeights[first + i] * shares[first + i] - slopes[i]) * moves[i];
            sums[i] += part;
            squares += part * moves[i];
        }
        return squares;
    }

    /** A little of each label is spread over all the classes, so that a few rows, all right, don't prove certainty. */
    @Override
    public HeldOutLoss validate(double[][] outputs, int[] rows, double[] rowWeights) {
        double doubt = 1.0 / (rows.length + 2);
        float[][] shares = new float[outputs.length][rows.length];
        for (int c = 0; c < shares.length; c++) {
            for (int i = 0; i < rows.length; i++) {
                shares[c][i] = (float) (doubt / shares.length + (1 - doubt) * targets[c][rows[i]]);
            }
        }
        SoftmaxLoss held = new SoftmaxLoss(shares);
        double[] weights = Vectors.pick(rowWeights, rows);
        // The loss is convex in the factor, so a walk downhill finds the best.
        HeldOutLoss best = held.scaled(outputs, 0, weights);
        int reached = 0;
        for (int stride : new int[] {-2, 2, -1, 1}) {
            while (reached + stride >= LEAST_FACTOR && reached + stride <= MOST_FACTOR) {
                HeldOutLoss next = held.scaled(outputs, reached + stride, weights);
                if (!(next.loss() < best.loss())) {
                    break;
                }
                best = next;
                reached += stride;
            }
        }
        return best;
    }

    private HeldOutLoss scaled(double[][] outputs, int power, double[] weights) {
        double factor = StrictMath.pow(2, power / 4.0);
        return new HeldOutLoss(
                value(
                        Stream.of(outputs)
                                .map(values -> MathArrays.scale(factor, values))
                                .toArray(double[][]::new),
                        0,
                        weights),
                factor);
    }

    @Override
    public RowLoss imitating(double[][] outputs) {
        float[][] shares = new float[outputs()][outputs.length];
        for (int i = 0; i < outputs.length; i++) {
            double[] probabilities = Probabilities.softmax(outputs[i].clone());
            for (int c = 0; c < shares.length; c++) {
                shares[c][i] = (float) probabilities[c];
            }
        }
        return new SoftmaxLoss(shares);
    }
}
