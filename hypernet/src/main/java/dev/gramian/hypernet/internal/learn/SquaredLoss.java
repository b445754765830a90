package dev.gramian.hypernet.internal.learn;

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
    public double differentiate(double[][] outputs, int first, int count, double[] rowWeights, double margin) {
        double loss = 0;
        for (int i = 0; i < count; i++) {
            double error = outputs[RAISES][i] - outputs[LOWERS][i] - targets[first + i];
            outputs[RAISES][i] = rowWeights[first + i] * error;
            outputs[LOWERS][i] = -outputs[RAISES][i];
            loss += outputs[RAISES][i] * error / 2;
        }
        return loss;
    }

    @Override
    public double curvature(double derivative) {
        return 1;
    }

    @Override
    public HeldOutLoss validate(double[][] outputs, int[] rows, double[] rowWeights) {
        double squares = 0;
        for (int i = 0; i < rows.length; i++) {
            double error = outputs[i][RAISES] - outputs[i][LOWERS] - targets[rows[i]];
            squares += rowWeights[rows[i]] * error * error;
        }
        return new HeldOutLoss(squares, 1);
    }

    @Override
    public int stratum(int row) {
        return 0;
    }
}
