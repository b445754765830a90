package dev.gramian.machines.gp;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.machines.internal.linear.ShiftedTiles;
import dev.gramian.machines.internal.linear.TraceGradient;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * Laplace's approximation to the posterior of a latent function under a logistic likelihood, for one class against the rest
 * (Rasmussen and Williams, 2006, chapters 3 and 5).
 *
 * @param slopes the log likelihood's gradient at the mode, which is also the mean's coefficients
 * @param shares the probability of the class on each training row, at the mode
 * @param curvatures the diagonal {@code W} of minus the log likelihood's Hessian there
 * @param factor that of {@code K + W⁻¹}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record LaplaceApproximation(
        double[] slopes,
        double[] shares,
        double[] curvatures,
        Cholesky factor,
        double logLikelihood,
        int steps,
        double residual) {
    /** Newton's method has converged when no latent value moves by more than this. */
    static final double TOLERANCE = 1e-7;

    private static final int MOST_STEPS = 100;
    private static final int MOST_HALVINGS = 30;
    private static final double LEAST_CURVATURE = 1e-100;

    /**
     * Finds the mode by Newton's method, unless the matrix isn't positive semi-definite.
     *
     * @param signs 1 for a row of the class, and -1 for any other
     * @param start coefficients to start from, such as those under a similar kernel
     */
    static Optional<LaplaceApproximation> of(
            double[][] gram, double[] signs, double[] weights, double[] start, Execution execution) {
        int n = signs.length;
        double[] a = start;
        double[] f = multiply(gram, a);
        if (!(objective(a, f, signs, weights) > objective(new double[n], new double[n], signs, weights))) {
            a = new double[n];
            f = new double[n];
        }
        double moved = Double.POSITIVE_INFINITY;
        for (int step = 0; ; step++) {
            double[] latent = f;
            double[] slopes = IntStream.range(0, n)
                    .mapToDouble(i -> weights[i] * signs[i] * logistic(-signs[i] * latent[i]))
                    .toArray();
            double[] curvatures = IntStream.range(0, n)
                    .mapToDouble(
                            i -> Math.max(LEAST_CURVATURE, weights[i] * logistic(latent[i]) * logistic(-latent[i])))
                    .toArray();
            double[] inverses =
                    DoubleStream.of(curvatures).map(curvature -> 1 / curvature).toArray();
            Cholesky factor = Cholesky.factor(ShiftedTiles.of(SymmetricTiles.of(gram), inverses), 0, execution)
                    .orElse(null);
            if (factor == null) {
                return Optional.empty();
            }
            double reached = objective(a, f, signs, weights);
            if (moved <= TOLERANCE || step == MOST_STEPS) {
                double logDeterminant = factor.logDeterminant()
                        + DoubleStream.of(curvatures).map(StrictMath::log).sum();
                return Optional.of(new LaplaceApproximation(
                        a,
                        DoubleStream.of(f).map(LaplaceApproximation::logistic).toArray(),
                        curvatures,
                        factor,
                        reached - logDeterminant / 2,
                        step,
                        moved));
            }
            // The step is (I + WK)⁻¹g = (K + W⁻¹)⁻¹W⁻¹g, for the gradient g.
            double[] change = MathArrays.ebeMultiply(MathArrays.ebeSubtract(slopes, a), inverses);
            factor.solve(new double[][] {change}, execution);
            double[] effect = multiply(gram, change);
            moved = DoubleStream.of(effect).map(Math::abs).max().orElseThrow();
            for (int halving = 0;
                    halving < MOST_HALVINGS
                            && !(objective(MathArrays.ebeAdd(a, change), MathArrays.ebeAdd(f, effect), signs, weights)
                                    >= reached - 1e-10 * Math.abs(reached));
                    halving++) {
                Loops.affine(change, 0.5, 0, n);
                Loops.affine(effect, 0.5, 0, n);
            }
            a = MathArrays.ebeAdd(a, change);
            f = MathArrays.ebeAdd(f, effect);
        }
    }

    static double logistic(double value) {
        return 1 / (1 + StrictMath.exp(-value));
    }

    private static double objective(double[] a, double[] f, double[] signs, double[] weights) {
        return -Loops.dot(a, f, a.length) / 2
                - IntStream.range(0, f.length)
                        .mapToDouble(i -> weights[i]
                                * (Math.max(0, -signs[i] * f[i]) + StrictMath.log1p(StrictMath.exp(-Math.abs(f[i])))))
                        .sum();
    }

    private static double[] multiply(double[][] triangle, double[] vector) {
        double[] product = new double[vector.length];
        for (int i = 0; i < vector.length; i++) {
            product[i] = Loops.dot(triangle[i], vector, i + 1);
            Loops.addScaled(product, vector[i], triangle[i], i);
        }
        return product;
    }

    /** Adds the likelihood's gradient. Besides its direct part, the kernel moves the mode, and with it the curvatures. */
    <T> void addGradient(Node<T> node, List<T> rows, double[][] gram, double[] gradient, Execution execution) {
        double[] inverse = factor.inverseDiagonal(execution);
        double[] byMode = IntStream.range(0, slopes.length)
                .mapToDouble(i -> -(1 - inverse[i] / curvatures[i]) * (1 - 2 * shares[i]) / 2)
                .toArray();
        double[] absorbed = multiply(gram, byMode);
        factor.solve(new double[][] {absorbed}, execution);
        double[] u = MathArrays.ebeSubtract(byMode, absorbed);
        TraceGradient.add(
                node,
                rows,
                new double[][] {slopes, u, slopes},
                new double[][] {slopes, slopes, u},
                1,
                factor,
                gradient,
                execution);
    }
}
