package dev.gramian.machines.internal.optimise;

import java.util.function.DoubleUnaryOperator;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.univariate.BrentOptimizer;
import org.hipparchus.optim.univariate.SearchInterval;
import org.hipparchus.optim.univariate.UnivariateObjectiveFunction;

/** Minimises a function of one number without derivatives, by Brent's method (Brent, 1973). */
public final class BrentSearch {
    private static final int MOST_EVALUATIONS = 1000;

    private BrentSearch() {}

    /** Scans an interval in some steps, and then refines the best of them by Brent's method. */
    public static double minimum(DoubleUnaryOperator function, double from, double to, int steps, double tolerance) {
        double step = (to - from) / steps;
        double best = from;
        double least = Double.POSITIVE_INFINITY;
        for (int k = 0; k <= steps; k++) {
            double value = function.applyAsDouble(from + k * step);
            if (value < least) {
                least = value;
                best = from + k * step;
            }
        }
        return near(
                function,
                best,
                Math.min(best, Math.max(from, best - step)),
                Math.max(best, Math.min(to, best + step)),
                tolerance);
    }

    /** Returns a local minimum within an interval, which is no worse than the start. */
    public static double near(DoubleUnaryOperator function, double start, double from, double to, double tolerance) {
        return new BrentOptimizer(1e-12, tolerance)
                .optimize(
                        new MaxEval(MOST_EVALUATIONS),
                        new UnivariateObjectiveFunction(function::applyAsDouble),
                        GoalType.MINIMIZE,
                        new SearchInterval(from, to, start))
                .getPoint();
    }
}
