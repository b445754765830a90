package dev.gramian.machines.gp;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.optimise.BoundedLbfgs;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Maximises a Gaussian process's marginal likelihood over the logarithms of the free hyperparameters, by L-BFGS.
 *
 * <p>From a poor start, the nearest optimum explains everything as noise. So the start is the best of the given values
 * and a few rescalings of their amplitudes, lengths and noise, and a run that still ends at that optimum is restarted
 * from a random point.
 */
record Tuner<T>(
        MarginalLikelihood<T> likelihood,
        LogHyperparameters<T> parameters,
        Tuning tuning,
        List<T> rows,
        double variance) {
    private static final int MEMORY = 30;
    private static final double[] LENGTHS = {1, 0.25, 4, 1 / 16.0, 1 / 64.0};
    private static final double[] NOISE_SHARES = {0.3, 0.01, 3e-4, 1e-5};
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
        double[] start = bestStart();
        double[] lower = parameters.bound(start, -1);
        double[] upper = parameters.bound(start, 1);
        BoundedLbfgs best = descend(start, lower, upper, meter);
        double allNoise =
                MarginalLikelihood.logDensity(rows.size(), rows.size() * StrictMath.log(variance), rows.size());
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
        double[] derivatives = new double[gradient.length == 0 ? 0 : parameters.derivatives()];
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

    private double[] bestStart() {
        double[] best = parameters.given();
        double least = loss(best, new double[0]);
        double size = Targets.mean(Inputs.diagonal(Nodes.of(parameters.kernel(best)), rows));
        Set<List<Double>> tried = new HashSet<>();
        for (double length : LENGTHS) {
            double previous = Double.POSITIVE_INFINITY;
            for (double share : NOISE_SHARES) {
                double[] point = rescaled(size > 0 ? variance / size : 1, length, share * variance);
                double value =
                        tried.add(DoubleStream.of(point).boxed().toList()) ? loss(point, new double[0]) : previous;
                if (value < least) {
                    least = value;
                    best = point;
                }
                if (!(value < previous)) {
                    break;
                }
                previous = value;
            }
        }
        return best;
    }

    private double[] rescaled(double amplitude, double length, double noise) {
        double[] point = parameters.given();
        for (int k = 0; k < point.length; k++) {
            Hyperparameter parameter = parameters.free().get(k);
            if (parameter.name().equals(Tuning.NOISE)) {
                point[k] = StrictMath.log(noise);
            } else if (parameter.role() == Hyperparameter.Role.AMPLITUDE) {
                point[k] += StrictMath.log(amplitude);
            } else {
                point[k] += parameter.lengthPower() * StrictMath.log(length);
            }
        }
        double[] lower = parameters.bound(point, -1);
        double[] upper = parameters.bound(point, 1);
        Arrays.setAll(point, k -> Math.max(lower[k], Math.min(upper[k], point[k])));
        return point;
    }
}
