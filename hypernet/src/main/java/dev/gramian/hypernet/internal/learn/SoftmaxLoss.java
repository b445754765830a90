package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** The cross-entropy loss: minus the log probability of a row's class, under the softmax of the outputs. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record SoftmaxLoss(int[] codes, int classes) implements RowLoss {
    // The factors that are tried on the outputs, as quarter powers of two.
    private static final int LEAST_FACTOR = -20;
    private static final int MOST_FACTOR = 6;

    @Override
    public int outputs() {
        return classes;
    }

    @Override
    public double differentiate(double[][] outputs, int first, int count, double[] rowWeights, double margin) {
        for (int i = 0; i < count; i++) {
            outputs[codes[first + i]][i] -= margin;
        }
        double[] highest = Arrays.copyOf(outputs[0], count);
        for (int c = 1; c < classes; c++) {
            raise(highest, outputs[c]);
        }
        double loss = 0;
        for (int i = 0; i < count; i++) {
            loss += rowWeights[first + i] * (highest[i] - outputs[codes[first + i]][i]);
        }
        double[] totals = new double[count];
        double[] scratch = new double[count];
        for (int c = 0; c < classes; c++) {
            Loops.addScaled(outputs[c], -1, highest, count);
            Exponentials.apply(outputs[c], 1, count, scratch);
            Loops.addScaled(totals, 1, outputs[c], count);
        }
        for (int i = 0; i < count; i++) {
            loss += rowWeights[first + i] * StrictMath.log(totals[i]);
            outputs[codes[first + i]][i] -= totals[i];
            totals[i] = rowWeights[first + i] / totals[i];
        }
        for (int c = 0; c < classes; c++) {
            Loops.multiply(outputs[c], totals, count);
        }
        return loss;
    }

    private static void raise(double[] highest, double[] values) {
        for (int i = 0; i < highest.length; i++) {
            highest[i] = Math.max(highest[i], values[i]);
        }
    }

    @Override
    public double curvature(double derivative) {
        return Math.abs(derivative) * (1 - Math.abs(derivative));
    }

    /** A little of each label is spread over all the classes, so that a few rows, all right, don't prove certainty. */
    @Override
    public HeldOutLoss validate(double[][] outputs, int[] rows, double[] rowWeights) {
        double[] weights = Vectors.pick(rowWeights, rows);
        double doubt = 1.0 / (rows.length + 2);
        double[] shortfalls = new double[rows.length * classes];
        double linear = 0;
        for (int i = 0; i < rows.length; i++) {
            double highest = DoubleStream.of(outputs[i]).max().orElseThrow();
            for (int c = 0; c < classes; c++) {
                shortfalls[i * classes + c] = highest - outputs[i][c];
                linear += weights[i]
                        * (highest - outputs[i][c])
                        * (doubt / classes + (c == codes[rows[i]] ? 1 - doubt : 0));
            }
        }
        HeldOutLoss best = new HeldOutLoss(Double.POSITIVE_INFINITY, 1);
        for (int power = LEAST_FACTOR; power <= MOST_FACTOR; power++) {
            double factor = StrictMath.pow(2, power / 4.0);
            double loss = factor * linear + logNormalisers(shortfalls.clone(), factor, weights);
            best = loss < best.loss() ? new HeldOutLoss(loss, factor) : best;
        }
        return best;
    }

    private double logNormalisers(double[] shortfalls, double factor, double[] weights) {
        Exponentials.apply(shortfalls, -factor, shortfalls.length, new double[shortfalls.length]);
        double sum = 0;
        for (int from = 0; from < shortfalls.length; from += classes) {
            double total = 0;
            for (int c = 0; c < classes; c++) {
                total += shortfalls[from + c];
            }
            sum += weights[from / classes] * StrictMath.log(total);
        }
        return sum;
    }

    @Override
    public int stratum(int row) {
        return codes[row];
    }
}
