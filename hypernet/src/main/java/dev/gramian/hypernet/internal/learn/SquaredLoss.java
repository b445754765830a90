package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.machines.internal.Targets;
import java.util.stream.Stream;

/** Half the squared error of a prediction, which is the output {@link #RAISES} less the output {@link #LOWERS}. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record SquaredLoss(double[] targets) implements RowLoss {
    public static final int LOWERS = 0;
    public static final int RAISES = 1;

    @Override
    public int outputs() {
        return 2;
    }

    @Override
    public double[] constant(double[] rowWeights) {
        return new double[] {0, Targets.mean(targets, rowWeights)};
    }

    @Override
    public double value(double[][] outputs, int first, double[] rowWeights) {
        double squares = 0;
        for (int i = 0; i < outputs[0].length; i++) {
            double error = targets[first + i] - outputs[RAISES][i] + outputs[LOWERS][i];
            squares += rowWeights[first + i] * error * error;
        }
        return squares / 2;
    }

    @Override
    public void differentiate(
            double[][] outputs, int first, double[] rowWeights, double[][] slopes, double[][] curvatures) {
        int count = outputs[0].length;
        for (int i = 0; i < count; i++) {
            double slope = rowWeights[first + i] * (targets[first + i] - outputs[RAISES][i] + outputs[LOWERS][i]);
            slopes[RAISES][i] = slope;
            slopes[LOWERS][i] = -slope;
        }
        System.arraycopy(rowWeights, first, curvatures[RAISES], 0, count);
        System.arraycopy(rowWeights, first, curvatures[LOWERS], 0, count);
    }

    @Override
    public double curvatureAlong(double[][] direction, double[][] slopes, int first, double[] rowWeights) {
        double curvature = 0;
        for (int i = 0; i < direction[0].length; i++) {
            double move = direction[RAISES][i] - direction[LOWERS][i];
            curvature += rowWeights[first + i] * move * move;
        }
        return curvature;
    }

    @Override
    public HeldOutLoss validate(double[][] outputs, int[] rows, double[] rowWeights) {
        return new HeldOutLoss(
                new SquaredLoss(Vectors.pick(targets, rows)).value(outputs, 0, Vectors.pick(rowWeights, rows)), 1);
    }

    @Override
    public RowLoss imitating(double[][] outputs) {
        return new SquaredLoss(
                Stream.of(outputs).mapToDouble(row -> row[RAISES] - row[LOWERS]).toArray());
    }
}
