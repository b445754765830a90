package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.LinearFunctions;
import java.util.List;

/**
 * Least squares: of all {@code w} that minimise {@code ‖Xw − y‖}, the shortest, by the singular value decomposition.
 *
 * <p>Singular values below {@code max(n, d)} units of rounding in the largest count as zero. There is no intercept
 * unless the map has a constant feature. In the evidence, the residual is {@code ‖X'(y − Xw)‖ / (‖X‖·‖y‖)} and the
 * objective is {@code ‖Xw − y‖²}. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class LeastSquares<T> implements RegressionLearner<T> {
    private static final double ACCEPTED_RESIDUAL = 1e-6;

    private final FeatureMap<T> map;

    private LeastSquares(FeatureMap<T> map) {
        this.map = map;
    }

    /**
     * {@return the learner}
     *
     * @param <T> the type of the inputs
     * @param map gives the rows of {@code X}, with at least one feature
     */
    public static <T> LeastSquares<T> of(FeatureMap<T> map) {
        Require.atLeast("The number of features", map.dimension(), 1);
        return new LeastSquares<>(map);
    }

    @Override
    public LeastSquaresModel<T> fit(List<? extends T> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public LeastSquaresModel<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
        int n = rows.size();
        int d = map.dimension();
        double[] y = Require.finiteEach(n, targets, "target");
        // The matrix, and the copies and factors that the decomposition makes.
        Memory.require(
                6.0 * n * d,
                execution,
                "Least squares on " + Numbers.count(n, "row") + " of " + Numbers.count(d, "feature"),
                "Use ridge in primal form, which streams the rows.");
        double[][] x = map.applyAll(rows, execution);
        Decompositions.Singular svd = Decompositions.singular(x, execution);
        double[] values = svd.values();
        double[] weights = new double[d];
        double[] dual = new double[n];
        int rank = 0;
        for (; rank < values.length && values[rank] > Math.max(n, d) * Math.ulp(values[0]); rank++) {
            double coordinate = Loops.dot(svd.left()[rank], y, n) / values[rank];
            Loops.addScaled(weights, coordinate, svd.right()[rank], d);
            Loops.addScaled(dual, coordinate / values[rank], svd.left()[rank], n);
        }
        double[] errors = new double[n];
        double[] slope = new double[d];
        for (int i = 0; i < n; i++) {
            errors[i] = y[i] - Loops.dot(x[i], weights, d);
            Loops.addScaled(slope, errors[i], x[i], d);
        }
        double residual = Vectors.norm(slope) / Math.max(values[0] * Vectors.norm(y), Double.MIN_NORMAL);
        if (!Double.isFinite(residual)) {
            throw new NumericalException("The solution overflows. Scale the inputs and the targets.");
        }
        Evidence evidence =
                Evidence.of(residual <= ACCEPTED_RESIDUAL, 0, residual).withObjective(Loops.dot(errors, errors, n));
        LinearFunctions<T> function = new LinearFunctions<>(map, new double[][] {weights}, new double[1]);
        return new LeastSquaresModel<>(function, dual, rank, evidence);
    }
}
