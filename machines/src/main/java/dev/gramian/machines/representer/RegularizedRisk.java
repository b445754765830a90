package dev.gramian.machines.representer;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The loss plus the penalty, in orthonormal coordinates {@code w} of the training span: with {@code G = LL'}, the fitted
 * values are {@code Lw} and the norm is {@code ‖w‖}. It remembers the best point that it has been asked about.
 */
final class RegularizedRisk {
    /** Hipparchus's line searches can't do arithmetic on an infinity. */
    private static final double FORBIDDEN = 1e150;

    /** Thrown to stop an optimiser when the evaluations are used up. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final double[][] columns;
    private final int rows;
    private final Loss loss;
    private final DoubleUnaryOperator penalty;
    private final int budget;
    private int evaluations;
    private double[] best;
    private double least = Double.POSITIVE_INFINITY;

    RegularizedRisk(double[][] columns, int rows, Loss loss, DoubleUnaryOperator penalty, int budget) {
        this.columns = columns;
        this.rows = rows;
        this.loss = loss;
        this.penalty = penalty;
        this.budget = budget;
        best = new double[columns.length];
    }

    private double[] fitted(double[] point) {
        double[] fitted = new double[rows];
        Loops.addCombination(fitted, point, columns, columns.length, rows);
        return fitted;
    }

    double value(double[] point) {
        Parallel.checkInterrupt();
        if (evaluations == budget) {
            throw new Spent();
        }
        evaluations++;
        double norm = Vectors.norm(point);
        if (!(norm < FORBIDDEN)) {
            return FORBIDDEN;
        }
        double[] fitted = fitted(point);
        double value = loss.value(fitted) + penalty.applyAsDouble(norm);
        if (Double.isNaN(value) || value == Double.NEGATIVE_INFINITY) {
            throw new NumericalException("The loss plus the penalty is " + value + " at the fitted values "
                    + Values.brief(Values.describe(fitted))
                    + ". Return positive infinity where values are forbidden, and keep the sum bounded below.");
        }
        if (value < least) {
            least = value;
            best = point.clone();
        }
        return Math.min(value, FORBIDDEN);
    }

    /** Returns the loss's part of the gradient, and then the penalty's. */
    private double[][] gradients(double[] point) {
        double[] slopes = loss.gradient(fitted(point));
        Require.oneEach(rows, slopes.length, "derivative");
        double norm = Vectors.norm(point);
        double pull = norm == 0
                ? 0
                : (penalty.applyAsDouble(norm * (1 + 1e-5)) - penalty.applyAsDouble(norm * (1 - 1e-5)))
                        / (2e-5 * norm * norm);
        return new double[][] {
            Stream.of(columns)
                    .mapToDouble(column -> Loops.dot(column, slopes, rows))
                    .toArray(),
            DoubleStream.of(point).map(w -> pull * w).toArray()
        };
    }

    /** Returns the gradient, or zeros where there is none, which stops a method that needs one. */
    double[] gradient(double[] point) {
        double[][] gradients = gradients(point);
        Loops.addScaled(gradients[0], 1, gradients[1], point.length);
        return Double.isFinite(Vectors.norm(gradients[0])) ? gradients[0] : new double[point.length];
    }

    /** Returns how far the loss and the penalty are from balancing at the best point, from 0 to 1. It is 1 without a slope. */
    double imbalance() {
        double[][] gradients = gradients(best);
        double sizes = Vectors.norm(gradients[0]) + Vectors.norm(gradients[1]);
        Loops.addScaled(gradients[0], 1, gradients[1], best.length);
        return sizes > 0 && Double.isFinite(sizes) ? Vectors.norm(gradients[0]) / sizes : 1;
    }

    /** Says whether the best point is short of where the search is cut off, as it is if there is a minimum. */
    boolean isBounded() {
        return Vectors.norm(best) < Math.sqrt(FORBIDDEN);
    }

    double[] best() {
        return best.clone();
    }

    double least() {
        return least;
    }

    int evaluations() {
        return evaluations;
    }

    /** Returns the squared length of each coordinate's column, which is its curvature under a squared loss. */
    double[] curvatures() {
        return Stream.of(columns)
                .mapToDouble(column -> Loops.dot(column, column, rows))
                .toArray();
    }
}
