package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.NormalEquations;
import dev.gramian.machines.internal.SymmetricSystem;
import dev.gramian.machines.internal.optimise.BrentSearch;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A Gaussian process on a feature map, in the weight-space view (Rasmussen and Williams, 2006, chapter 2). That is
 * Bayesian linear regression, which needs only the normal equations.
 */
final class WeightSpaceProcess<T> {
    // The range of a tuned noise, as logarithms of its share of the targets' variance.
    private static final double LEAST_NOISE = StrictMath.log(LogHyperparameters.LEAST_NOISE);
    private static final double MOST_NOISE = StrictMath.log(LogHyperparameters.MOST_NOISE);

    private final FeatureMap<T> map;
    private final NormalEquations equations;
    private final int rows;
    private final double squares;
    private final Execution execution;

    WeightSpaceProcess(FeatureMap<T> map, List<? extends T> inputs, double[] centred, Execution execution) {
        this.map = map;
        this.execution = ProgressMeter.silence(execution);
        rows = centred.length;
        squares = Loops.dot(centred, centred, rows);
        equations = NormalEquations.of(map, ComputedRows.copyOf(inputs), new double[][] {centred}, execution);
    }

    GaussianProcessModel<T> fit(OptionalDouble given, double variance, double offset) {
        if (given.isPresent()) {
            Require.positive("The noise of a Gaussian process on a feature map", given.getAsDouble());
        }
        double noise = given.orElseGet(() -> variance
                * StrictMath.exp(BrentSearch.near(
                        share -> loss(variance * StrictMath.exp(share)), -2, LEAST_NOISE, MOST_NOISE, 0.01)));
        SymmetricSystem.Factored solved = SymmetricSystem.factor(
                SymmetricTiles.of(equations.triangle()), noise, equations.withTargets(), execution);
        SymmetricSystem system = solved.system();
        double used = noise + system.evidence().jitter();
        Evidence evidence =
                system.evidence().withObjective(logLikelihood(solved.factor(), system.solutions()[0], used));
        return new GaussianProcessModel<>(
                noise,
                new LinearFunctions<>(map, system.solutions(), new double[] {offset}),
                new PrimalCovariance<>(map, solved.factor(), used),
                evidence);
    }

    /** Brent's method needs finite values, so a matrix that can't be factored gets a huge one. */
    private double loss(double noise) {
        return Cholesky.factor(equations.triangle(), noise, execution)
                .map(factor -> {
                    double[] weights = equations.withTargets()[0].clone();
                    factor.solve(new double[][] {weights}, execution);
                    return -logLikelihood(factor, weights, noise);
                })
                .orElse(1e100);
    }

    /** By Woodbury's and Sylvester's identities, the rows' covariance is needed neither inverted nor whole. */
    private double logLikelihood(Cholesky factor, double[] weights, double noise) {
        double quadratic =
                Math.max(0, squares - Loops.dot(weights, equations.withTargets()[0], weights.length)) / noise;
        return MarginalLikelihood.logDensity(
                quadratic, factor.logDeterminant() + (rows - weights.length) * StrictMath.log(noise), rows);
    }
}
