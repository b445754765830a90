package dev.gramian.machines.gp;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.linear.ShiftedTiles;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A Gaussian process's centred targets, with what is known of each one's noise. Row {@code i} has the noise
 * {@code shared/weights[i] + known[i]}.
 *
 * @param offset what was subtracted from the targets
 * @param centring whether that is their mean
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Observations(double[] centred, double[] weights, double[] known, double offset, boolean centring) {
    /** Takes over the targets. No weight is 0. */
    static Observations of(double[] targets, double[] weights, double[] known, boolean centring) {
        double offset = centring ? Targets.mean(targets, weights) : 0;
        Loops.affine(targets, 1, -offset, targets.length);
        Require.finite("The sum of the targets' squares", Loops.dot(targets, targets, targets.length));
        return new Observations(targets, weights, known, offset, centring);
    }

    /** Returns a checked copy of some rows' own noise variances. */
    static double[] checkedNoise(int rows, double[] variances) {
        double[] copy = Require.finiteEach(rows, variances, "noise variance");
        IntStream.range(0, rows)
                .filter(row -> copy[row] < 0)
                .forEach(row -> Require.nonNegative("The noise variance of row " + row, copy[row]));
        return copy;
    }

    int size() {
        return centred.length;
    }

    /** Returns the targets' mean square, or 1 if that is 0. */
    double variance() {
        double squares = Loops.dot(centred, centred, size());
        return squares > 0 ? squares / size() : 1;
    }

    /** Returns what the shared noise is measured against. A row has that noise over its weight. */
    double noiseUnit() {
        return variance() * Targets.mean(weights);
    }

    /** Returns whether the targets are so small that their squares underflow. No likelihood could be told from another's on those. */
    boolean underflows() {
        double root = rootMeanSquare();
        return root > 0 && root <= 1e-140;
    }

    private double rootMeanSquare() {
        return Vectors.norm(centred) / Math.sqrt(size());
    }

    /** Returns the same observations, scaled up if their squares underflow. */
    Observations forTuning() {
        if (!underflows()) {
            return this;
        }
        double root = rootMeanSquare();
        return new Observations(
                DoubleStream.of(centred).map(value -> value / root).toArray(), weights, known, offset, centring);
    }

    double[] noises(double shared) {
        return IntStream.range(0, size())
                .mapToDouble(row -> shared / weights[row] + known[row])
                .toArray();
    }

    /** Returns the least of the rows' noises, by which a solver shifts the whole diagonal. */
    double leastNoise(double shared) {
        return DoubleStream.of(noises(shared)).min().orElseThrow();
    }

    /** Returns a matrix with the rest of each row's noise added to its diagonal. */
    SymmetricTiles withExtraNoise(SymmetricTiles matrix, double shared) {
        double[] extra = noises(shared);
        Loops.affine(extra, 1, -leastNoise(shared), extra.length);
        return ShiftedTiles.of(matrix, extra);
    }

    /** Returns what to multiply each row's equation by, so that all have the least noise. That must be above 0. */
    double[] rowScales(double shared) {
        double least = leastNoise(shared);
        return DoubleStream.of(noises(shared))
                .map(noise -> Math.sqrt(least / noise))
                .toArray();
    }

    /** Returns the log likelihood of independent targets with their own variance. */
    double withoutSignal() {
        return MarginalLikelihood.logDensity(size(), size() * StrictMath.log(variance()), size());
    }
}
