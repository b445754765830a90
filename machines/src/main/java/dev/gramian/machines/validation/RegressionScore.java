package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.internal.Targets;
import java.util.OptionalDouble;

/** How far predicted numbers were from their targets. */
public final class RegressionScore {
    private final int rows;
    private final double error;
    private final double spread;

    private RegressionScore(int rows, double error, double spread) {
        this.rows = rows;
        this.error = error;
        this.spread = spread;
    }

    /**
     * {@return the score of some predictions}
     *
     * @param targets the true values, at least one
     * @param predictions one for each
     * @throws InvalidInputException if the counts differ, or a value isn't finite
     */
    public static RegressionScore of(double[] targets, double[] predictions) {
        int n = targets.length;
        double[] errors = Require.finiteEach(n, predictions, "prediction");
        Loops.addScaled(errors, -1, Require.finiteEach(n, targets, "target"), n);
        return new RegressionScore(n, Vectors.norm(errors), Vectors.spread(targets, Targets.mean(targets)));
    }

    /** {@return the number of rows} */
    public int rowCount() {
        return rows;
    }

    /** {@return the root of the mean squared error} */
    public double rmse() {
        return error / Math.sqrt(rows);
    }

    /** {@return 1 less the squared error as a share of the targets' variance, unless the targets are constant} */
    public OptionalDouble r2() {
        return spread == 0 ? OptionalDouble.empty() : OptionalDouble.of(1 - (error / spread) * (error / spread));
    }

    @Override
    public String toString() {
        return "RMSE " + Numbers.rounded(rmse(), 5)
                + (spread == 0 ? "" : ", R^2 " + Numbers.rounded(r2().orElseThrow(), 4)) + " on "
                + Numbers.count(rows, "row");
    }
}
