package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.DenseRows;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * Learns a full metric from the gradients of a fit, as the recursive feature machine does (Radhakrishnan, Beaglehole, Pandit and Belkin,
 * 2024). It fits ridge with a Laplacian kernel, takes the mean outer product {@code M} of the fit's gradients, sets the map to a power of
 * {@code M}, and repeats.
 */
final class GradientMetric {
    private static final int ROUNDS = 3;
    private static final double POWER = 0.25;
    private static final double LAMBDA = 0.03;

    private GradientMetric() {}

    static LinearMetric learn(Sample sample, Execution execution) {
        int d = sample.rows().get(0).length;
        LinearMetric metric = LinearMetric.full(IntStream.range(0, d)
                .mapToObj(i ->
                        IntStream.range(0, d).mapToDouble(j -> i == j ? 1 : 0).toArray())
                .toArray(double[][]::new));
        for (int round = 0; round < ROUNDS; round++) {
            double[][] products = outerProducts(sample, metric, execution);
            Decompositions.Eigen eigen = Decompositions.eigen(products, execution);
            if (!(eigen.values()[d - 1] > 0)) {
                break;
            }
            double[][] halves = new double[d][d];
            for (int e = 0; e < d; e++) {
                double root = StrictMath.pow(Math.max(0, eigen.values()[e]) / eigen.values()[d - 1], POWER / 2);
                for (int k = 0; k < d; k++) {
                    halves[k][e] = root * eigen.vectors()[e][k];
                }
            }
            metric = LinearMetric.full(product(halves, halves, new Workspace(execution)));
        }
        return metric;
    }

    /** Returns the inner product of each of some rows with each of some others. */
    private static double[][] product(double[][] some, double[][] others, Workspace workspace) {
        Tile out = Tile.allocate(some.length, others.length);
        workspace.multiply(some, others, 0, some[0].length, out);
        return out.rows();
    }

    /**
     * At row {@code i}, an output's gradient in the mapped coordinates is in proportion to {@code Σⱼ αⱼ·kᵢⱼ/rᵢⱼ·(zᵢ − zⱼ)}. A row's own
     * term is left out, since the kernel has no slope there.
     */
    private static double[][] outerProducts(Sample sample, LinearMetric metric, Execution execution) {
        List<double[]> images = metric.applyAll(sample.rows(), execution);
        int n = images.size();
        int d = images.get(0).length;
        double length = 2 * Falloff.GAUSSIAN.medianDistance(images);
        double[][] slopes = GramMatrices.full(Falloff.GAUSSIAN.distance(), images, execution);
        double[][] gram = new double[n][];
        double[] scratch = new double[n];
        for (int i = 0; i < n; i++) {
            Loops.sqrt(slopes[i], n);
            gram[i] = slopes[i].clone();
            Exponentials.apply(gram[i], -1 / length, n, scratch);
            divide(gram[i], slopes[i], 1e-6 * length);
        }
        double[][] alphas = sample.solve(sample.factor(gram, LAMBDA, execution).orElseThrow(), execution);
        double[][] byCoordinate = new DenseRows(images).byCoordinate();
        Workspace workspace = new Workspace(execution);
        double[][] sum = new double[d][d];
        // Outputs go together, so that a product is large enough to be quick, but takes no more room than the slopes.
        int together = Math.max(1, n / (2 * (d + 1)));
        for (int first = 0; first < alphas.length; first += together) {
            Parallel.checkInterrupt();
            int count = Math.min(together, alphas.length - first);
            // For each output, its coefficients times each coordinate, and then alone.
            double[][] weighted = Arrays.stream(alphas, first, first + count)
                    .flatMap(alpha -> Stream.concat(
                            Stream.of(byCoordinate).map(values -> MathArrays.ebeMultiply(values, alpha)),
                            Stream.of(alpha)))
                    .toArray(double[][]::new);
            double[][] sums = product(weighted, slopes, workspace);
            double[][] gradients = new double[d][count * n];
            for (int t = 0; t < count; t++) {
                for (int k = 0; k < d; k++) {
                    for (int i = 0; i < n; i++) {
                        gradients[k][t * n + i] = Math.sqrt(sample.weights()[i])
                                * (byCoordinate[k][i] * sums[t * (d + 1) + d][i] - sums[t * (d + 1) + k][i]);
                    }
                }
            }
            new Tile(sum, d, d).addScaled(1, new Tile(product(gradients, gradients, workspace), d, d));
        }
        // The map is symmetric, so this carries the gradients back to the rows' own coordinates.
        return product(product(metric.matrix(), sum, workspace), metric.matrix(), workspace);
    }

    private static void divide(double[] values, double[] distances, double least) {
        for (int j = 0; j < values.length; j++) {
            distances[j] = distances[j] > least ? values[j] / distances[j] : 0;
        }
    }
}
