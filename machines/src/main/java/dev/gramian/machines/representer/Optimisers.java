package dev.gramian.machines.representer;

import dev.gramian.core.internal.blas.Loops;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.MaxIter;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunctionGradient;
import org.hipparchus.optim.nonlinear.scalar.gradient.NonLinearConjugateGradientOptimizer;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.Well19937c;

/**
 * Runs Hipparchus's optimisers on a {@link RegularizedRisk}: nonlinear conjugate gradients (Polak and Ribière, 1969)
 * and CMA-ES (Hansen and Ostermeier, 2001). The risk keeps the best point, however they end.
 */
final class Optimisers {
    private static final int MOST_STEPS = 2000;

    private Optimisers() {}

    /** Descends by conjugate gradients, preconditioned as if the penalty's curvature were a given share of the loss's. */
    static void descend(RegularizedRisk risk, double share) {
        double[] curvatures = risk.curvatures();
        double floor = share * DoubleStream.of(curvatures).max().orElseThrow();
        NonLinearConjugateGradientOptimizer optimiser = new NonLinearConjugateGradientOptimizer(
                NonLinearConjugateGradientOptimizer.Formula.POLAK_RIBIERE,
                (step, before, after) -> step >= MOST_STEPS
                        || !(before.getValue() - after.getValue() > 1e-15 * Math.abs(after.getValue())),
                1e-4,
                1e-14,
                1e-3,
                (point, slope) -> IntStream.range(0, slope.length)
                        .mapToDouble(k -> slope[k] / (curvatures[k] + floor))
                        .toArray());
        attempt(() -> optimiser.optimize(
                MaxEval.unlimited(),
                MaxIter.unlimited(),
                GoalType.MINIMIZE,
                new InitialGuess(risk.best()),
                new ObjectiveFunction(risk::value),
                new ObjectiveFunctionGradient(risk::gradient)));
    }

    /** Searches around the best point by CMA-ES, which needs no derivative and only compares values. */
    static void search(RegularizedRisk risk, double radius, long seed) {
        double[] start = risk.best();
        int d = start.length;
        double unit = Math.max(Math.abs(risk.least()), Double.MIN_NORMAL);
        CMAESOptimizer optimiser =
                new CMAESOptimizer(Integer.MAX_VALUE, 0, true, 0, 0, new Well19937c(seed), false, null);
        // Its stopping rules are absolute, so it works in units of the radius and of the best value.
        attempt(() -> optimiser.optimize(
                MaxEval.unlimited(),
                GoalType.MINIMIZE,
                new InitialGuess(new double[d]),
                SimpleBounds.unbounded(d),
                new CMAESOptimizer.Sigma(
                        DoubleStream.generate(() -> 1 / Math.sqrt(d)).limit(d).toArray()),
                new CMAESOptimizer.PopulationSize(2 * (4 + (int) (3 * StrictMath.log(d)))),
                new ObjectiveFunction(offset -> {
                    double[] point = start.clone();
                    Loops.addScaled(point, radius, offset, d);
                    return Math.min(1e100, risk.value(point) / unit);
                })));
    }

    private static void attempt(Runnable optimiser) {
        try {
            optimiser.run();
        } catch (MathRuntimeException gaveUp) {
            // The best point so far is judged on its own merits.
        }
    }
}
