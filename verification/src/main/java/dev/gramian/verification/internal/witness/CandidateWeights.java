package dev.gramian.verification.internal.witness;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes weights {@code u} that may make {@code u'Gu} negative: the lowest eigenvector, and roundings of it. Nothing
 * here needs to be exact, since {@link DefinitenessClaim#certify} checks each proposal.
 */
public final class CandidateWeights {

    /** A matrix of up to this order is worked on by one thread of the portable engine, whose bits are the same everywhere. */
    private static final int MOST_PLAIN = 400;

    private CandidateWeights() {}

    /** Returns the lowest eigenvector of the matrix, scaled to a unit diagonal, unless the matrix is plainly valid. */
    static Optional<double[]> mostNegative(PointSet<?> sample, double accuracy, boolean conditional) {
        int n = sample.size();
        if (n < (conditional ? 2 : 1)) {
            return Optional.empty();
        }
        double[] units = units(sample);
        double[][] matrix = new double[n][n];

        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                double entry = (sample.value(i, j) / 2 + sample.value(j, i) / 2) * units[i] * units[j];
                matrix[i][j] = Math.max(-1e100, Math.min(1e100, entry));
            }
        }
        if (conditional) {
            project(matrix, units);
        }
        Execution execution = n > MOST_PLAIN ? Execution.defaults() : Workspace.PLAIN;
        // Factoring is far cheaper than an eigenvector, and nearly every sample passes it.
        double[][] triangle = IntStream.range(0, n)
                .mapToObj(i -> Arrays.copyOf(matrix[i], i + 1))
                .toArray(double[][]::new);
        if (Cholesky.factor(triangle, accuracy, execution).isPresent()) {
            return Optional.empty();
        }
        double[] weights;
        try {
            weights = Decompositions.eigen(matrix, execution).vectors()[0];
        } catch (NumericalException e) {
            // Then there is nothing to propose, and the search goes on to other samples.
            return Optional.empty();
        }
        Loops.multiply(weights, units, n);
        double most = Arrays.stream(weights).map(Math::abs).max().orElseThrow();
        Arrays.setAll(weights, i -> weights[i] / most);
        return Arrays.stream(weights).allMatch(Double::isFinite) ? Optional.of(weights) : Optional.empty();
    }

    /** Returns one over the root of each point's scale: that of its diagonal entry or, if that is 0, of its row. */
    static double[] units(PointSet<?> sample) {
        double[] units = new double[sample.size()];
        Arrays.setAll(
                units,
                i -> 1
                        / Math.sqrt(
                                sample.scale(i, i) > 1e-250
                                        ? sample.scale(i, i)
                                        : IntStream.range(0, units.length)
                                                .mapToDouble(j -> sample.scale(i, j))
                                                .max()
                                                .orElseThrow()));
        return units;
    }

    /** Confines a symmetric matrix to the vectors that are orthogonal to a direction. */
    private static void project(double[][] matrix, double[] direction) {
        int n = direction.length;
        double most = Arrays.stream(direction).max().orElseThrow();
        double[] q = Arrays.stream(direction).map(entry -> entry / most).toArray();
        Loops.affine(q, 1 / Math.sqrt(Loops.dot(q, q, n)), 0, n);
        double[] image =
                Arrays.stream(matrix).mapToDouble(row -> Loops.dot(row, q, n)).toArray();
        double along = Loops.dot(image, q, n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                matrix[i][j] += along * (q[i] * q[j]) - (q[i] * image[j] + image[i] * q[j]);
            }
        }
    }

    /** Rounds weights to whole numbers, the largest near a size and the first positive, balanced to 0 if asked. */
    static double[] whole(double[] weights, double size, boolean balanced) {
        double mean = balanced ? Arrays.stream(weights).average().orElse(0) : 0;
        double most = Arrays.stream(weights)
                .map(weight -> Math.abs(weight - mean))
                .max()
                .orElse(0);
        if (!(most > 0 && Double.isFinite(most))) {
            return new double[weights.length];
        }
        double factor = Math.copySign(size, weights[0] - mean);
        double[] whole = Arrays.stream(weights)
                .map(weight -> Math.rint((weight - mean) / most * factor) + 0.0)
                .toArray();
        double excess = balanced ? Arrays.stream(whole).sum() : 0;
        for (int i = 0; i < whole.length; i++) {
            double share = Math.rint(excess / (whole.length - i));
            whole[i] -= share;
            excess -= share;
        }
        return whole;
    }

    /** Returns the points in decreasing order of their part in a counterexample. */
    public static int[] byImportance(Counterexample<?> found) {
        double[] units = units(found.sample());
        return Ranking.ascending(units.length, i -> -Math.abs(found.weights()[i]) / units[i])
                .toArray();
    }

    /** Returns roundings of some weights, from the shortest to write. */
    public static Stream<double[]> shorter(double[] weights, boolean balanced) {
        return Stream.concat(
                DoubleStream.of(1, 2, 3, 4, 5, 6, 10, 20, 100, 1e3, 1e4, 1e6)
                        .mapToObj(size -> whole(weights, size, balanced)),
                IntStream.of(2, 4, 8)
                        .mapToObj(digits -> Arrays.stream(weights)
                                .map(u -> Numbers.round(u, digits))
                                .toArray()));
    }
}
