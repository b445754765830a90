package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.linear.NormalEquations;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import dev.gramian.machines.internal.optimise.BrentSearch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;

/**
 * A Gaussian process on a feature map, in the weight-space view (Rasmussen and Williams, 2006, chapter 2). That is Bayesian linear
 * regression, which needs only the normal equations. On Nyström's features it can be the sparse process of Titsias (2009), in which
 * what the landmarks leave out stays unknown.
 */
final class WeightSpaceProcess<T> {
    // The range of a tuned noise, as logarithms of its share of the targets' variance.
    private static final double LEAST_NOISE = StrictMath.log(LogHyperparameters.LEAST_NOISE);
    private static final double MOST_NOISE = StrictMath.log(LogHyperparameters.MOST_NOISE);

    private final FeatureMap<T> map;
    /** The kernel's diagonal if the process is sparse, and otherwise empty. */
    private final double[] diagonal;

    private final List<T> rows;
    private final Observations observed;
    private final Execution execution;
    // The last equations, which serve for any noise unless rows have known noises of their own.
    private double[] factors = new double[0];
    private @Nullable NormalEquations equations;

    /** The posterior of the weights, with the equations whose rows all have the least noise. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Posterior(double[][] squares, Cholesky factor, double[] weights, double logLikelihood) {}

    WeightSpaceProcess(
            FeatureMap<T> map, boolean sparse, List<? extends T> rows, Observations observed, Execution execution) {
        this.map = map;
        this.rows = ComputedRows.copyOf(rows);
        this.observed = observed;
        this.execution = execution;
        diagonal = sparse
                ? Inputs.diagonal(Nodes.features(map).source().orElseThrow().kernel(), this.rows)
                : new double[0];
    }

    private NormalEquations equations(double noise) {
        double[] wanted =
                observed.rowScales(DoubleStream.of(observed.known()).allMatch(known -> known == 0) ? 1 : noise);
        if (equations == null || !Arrays.equals(factors, wanted)) {
            factors = wanted;
            equations = NormalEquations.of(
                    map,
                    rows,
                    row -> wanted[row],
                    new double[][] {MathArrays.ebeMultiply(observed.centred(), wanted)},
                    execution);
        }
        return equations;
    }

    /** Returns the noise of the highest likelihood. Brent's method needs finite values, so a matrix that can't be factored gets a huge loss. */
    double bestNoise() {
        double unit = observed.noiseUnit();
        DoubleUnaryOperator loss = share -> posterior(unit * StrictMath.exp(share))
                .map(found -> -found.logLikelihood)
                .orElse(1e100);
        return unit * StrictMath.exp(BrentSearch.near(loss, -2, LEAST_NOISE, MOST_NOISE, 0.01));
    }

    Optional<Posterior> posterior(double noise) {
        NormalEquations sums = equations(noise);
        Execution quiet = ProgressMeter.silence(execution);
        return Cholesky.factor(sums.triangle(), observed.leastNoise(noise), quiet)
                .map(factor -> {
                    double[] weights = sums.withTargets()[0].clone();
                    factor.solve(new double[][] {weights}, quiet);
                    return new Posterior(
                            sums.triangle(),
                            factor,
                            weights,
                            logLikelihood(sums, factor, weights, observed.leastNoise(noise)));
                });
    }

    /** Fits with a noise. The model's evidence is made from that of the solve. */
    GaussianProcessModel<T> fit(double noise, UnaryOperator<Evidence> evidence) {
        double least = Require.positive("The noise of a Gaussian process on a feature map", observed.leastNoise(noise));
        NormalEquations sums = equations(noise);
        SymmetricSystem.Factored solved = SymmetricSystem.factor(
                SymmetricTiles.of(sums.triangle()), least, sums.withTargets(), ProgressMeter.silence(execution));
        SymmetricSystem system = solved.system();
        double used = least + system.evidence().jitter();
        return new GaussianProcessModel<>(
                noise,
                new LinearFunctions<>(map, system.solutions(), new double[] {observed.offset()}),
                diagonal.length > 0
                        ? new LandmarkCovariance<>(map, solved.factor(), used)
                        : new PrimalCovariance<>(map, solved.factor(), used),
                evidence.apply(system.evidence())
                        .withObjective(logLikelihood(sums, solved.factor(), system.solutions()[0], used)),
                OptionalDouble.empty());
    }

    /** By Woodbury's and Sylvester's identities, the rows' covariance is needed neither inverted nor whole. */
    private double logLikelihood(NormalEquations sums, Cholesky factor, double[] weights, double least) {
        int n = rows.size();
        double[] targets = MathArrays.ebeMultiply(observed.centred(), factors);
        double quadratic =
                Math.max(0, Loops.dot(targets, targets, n) - Loops.dot(weights, sums.withTargets()[0], weights.length))
                        / least;
        double logDeterminant = factor.logDeterminant()
                + (n - weights.length) * StrictMath.log(least)
                - 2 * DoubleStream.of(factors).map(StrictMath::log).sum();
        return MarginalLikelihood.logDensity(quadratic, logDeterminant, n)
                - (diagonal.length == 0 ? 0 : leftOut(sums, diagonal, factors) / (2 * least));
    }

    /** Returns the trace of what some landmarks leave out of a Gram matrix whose rows and columns are multiplied by factors. */
    static double leftOut(NormalEquations sums, double[] diagonal, double[] factors) {
        return Math.max(
                0,
                Loops.dot(diagonal, MathArrays.ebeMultiply(factors, factors), diagonal.length)
                        - DoubleStream.of(SymmetricTiles.of(sums.triangle()).diagonal())
                                .sum());
    }
}
