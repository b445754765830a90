package dev.gramian.machines.gp;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.optimise.BoundedLbfgs;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Maximises a Gaussian process's marginal likelihood over the logarithms of the free hyperparameters, by L-BFGS.
 *
 * <p>It descends from each of its {@link Starts}. A run that ends by explaining everything as noise is restarted from a random point.
 */
record Tuner<T>(
        Likelihood<T> likelihood, LogHyperparameters<T> parameters, Tuning tuning, List<T> rows, double variance) {
    private static final int MEMORY = 30;

    private static final double SCATTER = StrictMath.log(30);
    private static final int RESCUES = 3;

    /** A descent has converged when no parameter could gain more than this in log likelihood by a factor of e. */
    private static final double FLAT = 2e-3;

    /** Rounding may stop the steps before that. This much is then accepted. */
    private static final double FLAT_ENOUGH = 0.1;

    /** The best hyperparameters, and the evidence of the descent that found them. */
    record Result<T>(Kernel<T> kernel, double noise, Evidence evidence) {
        /** Returns the evidence of the descent and the last solve together. */
        Evidence joined(Evidence solve) {
            return Evidence.of(solve.converged() && evidence.converged(), evidence.iterations(), evidence.residual())
                    .withJitter(solve.jitter())
                    .withSolver(solve.solver().orElseThrow());
        }
    }

    Result<T> run(Execution reporting) {

        ProgressMeter meter = new ProgressMeter(reporting, "Tuning", (tuning.restarts + 1L) * tuning.maxIterations);
        List<double[]> starts = new Starts<>(parameters, rows, variance, point -> loss(point, new double[0])).all();
        BoundedLbfgs best = starts.stream()
                .map(from -> descend(from, parameters.bound(from, -1), parameters.bound(from, 1), meter))
                .min(Comparator.comparingDouble(BoundedLbfgs::value))
                .orElseThrow();
        double[] start = starts.get(starts.size() - 1);
        double[] lower = parameters.bound(start, -1);
        double[] upper = parameters.bound(start, 1);
        double allNoise = likelihood.withoutSignal();
        RandomGenerator random = RandomDraws.stream(tuning.seed, 0);
        for (int restart = 0;
                restart < tuning.restarts || (restart < RESCUES && -best.value() < allNoise + 1);
                restart++) {
            BoundedLbfgs other = descend(
                    DoubleStream.of(start)
                            .map(value -> value + SCATTER * (2 * random.nextDouble() - 1))
                            .toArray(),
                    lower,
                    upper,
                    meter);
            best = other.value() < best.value() ? other : best;
        }
        meter.advanceTo(Long.MAX_VALUE);
        double slope = steepest(best);
        boolean converged =
                Double.isFinite(best.value()) && slope <= (best.steps() < tuning.maxIterations ? FLAT_ENOUGH : FLAT);
        return new Result<>(
                parameters.kernel(best.point()),
                parameters.noise(best.point()),
                Evidence.of(converged, best.steps(), slope));
    }

    private BoundedLbfgs descend(double[] start, double[] lower, double[] upper, ProgressMeter meter) {
        BoundedLbfgs descent = new BoundedLbfgs(this::loss, start, lower, upper, MEMORY);
        while (descent.steps() < tuning.maxIterations && steepest(descent) > FLAT && descent.step()) {
            meter.advance(1);
        }
        return descent;
    }

    private static double steepest(BoundedLbfgs descent) {
        return DoubleStream.of(descent.freeGradient()).map(Math::abs).max().orElseThrow();
    }

    /** Returns minus the log likelihood, with its gradient unless that is empty. */
    private double loss(double[] point, double[] gradient) {
        double[] derivatives = gradient.length == 0 ? gradient : parameters.derivatives();
        try {
            double value =
                    likelihood.evaluate(Nodes.of(parameters.kernel(point)), parameters.noise(point), derivatives);
            double[] slopes = IntStream.range(0, gradient.length)
                    .mapToDouble(k -> -parameters.slope(k, point, derivatives))
                    .toArray();
            if (!Double.isFinite(value + DoubleStream.of(slopes).sum())) {
                return Double.POSITIVE_INFINITY;
            }
            System.arraycopy(slopes, 0, gradient, 0, slopes.length);
            return -value;
        } catch (NumericalException overflow) {
            return Double.POSITIVE_INFINITY;
        }
    }
}
