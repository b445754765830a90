package dev.gramian.machines.clustering;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.machines.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * One run of kernel k-means by Hartigan's method (Hartigan, 1975), from k-means++ seeds (Arthur and Vassilvitskii,
 * 2007).
 *
 * <p>A row moves to another cluster if that lowers the objective, allowing for the shift of both centres. That escapes
 * many partitions at which Lloyd's method stops, and never empties a cluster.
 */
final class HartiganKMeans {
    private final double[][] gram;
    private final int n;
    private final int[] clusters;
    private final int[] sizes;

    /** For each cluster, the sum of its rows of the Gram matrix. */
    private final double[][] sums;

    /** For each cluster, the sum of its block of the Gram matrix. */
    private final double[] blocks;

    private final double rounding;
    private final List<Double> objectives = new ArrayList<>();
    private int moved = -1;

    /** Starts from k-means++ seeds, with each row at its nearest. */
    HartiganKMeans(double[][] gram, int count, RandomGenerator random) {
        this.gram = gram;
        n = gram.length;
        clusters = new int[n];
        sizes = new int[count];
        sums = new double[count][n];
        blocks = new double[count];
        rounding = 1e-13
                * IntStream.range(0, n)
                        .mapToDouble(i -> Math.abs(gram[i][i]) + Math.abs(gram[0][i]))
                        .average()
                        .orElseThrow();
        seed(random);
        for (int i = 0; i < n; i++) {
            sizes[clusters[i]]++;
            Loops.addScaled(sums[clusters[i]], 1, gram[i], n);
        }
        record();
    }

    private void seed(RandomGenerator random) {
        double[] distances = new double[n];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        for (int c = 0; c < sizes.length; c++) {
            double[] cumulative = RandomDraws.cumulative(distances);
            if (cumulative[n - 1] == 0) {
                throw new InvalidInputException("The kernel tells only " + Numbers.count(c, "different row")
                        + " apart, too few for " + sizes.length + " clusters.");
            }
            int centre = c == 0 ? random.nextInt(n) : RandomDraws.index(cumulative, random);
            for (int i = 0; i < n; i++) {
                double distance = gram[i][i] + gram[centre][centre] - 2 * gram[centre][i];
                if (distance < distances[i]) {
                    distances[i] = distance > rounding ? distance : 0;
                    clusters[i] = c;
                }
            }
        }
    }

    private void record() {
        Arrays.fill(blocks, 0);
        double objective = 0;
        for (int i = 0; i < n; i++) {
            blocks[clusters[i]] += sums[clusters[i]][i];
            objective += gram[i][i] - sums[clusters[i]][i] / sizes[clusters[i]];
        }
        if (!Double.isFinite(objective)) {
            throw new NumericalException("The sum of the squared distances overflows. Scale the inputs.");
        }
        objectives.add(Math.max(0, objective));
    }

    /** Sweeps over the rows until none moves, or for at most some sweeps. */
    HartiganKMeans improve(int mostSweeps) {
        while (moved != 0 && objectives.size() <= mostSweeps) {
            Parallel.checkInterrupt();
            moved = 0;
            for (int i = 0; i < n; i++) {
                int to = bestCluster(i);
                if (to != clusters[i]) {
                    shift(i, clusters[i], -1);
                    shift(i, to, 1);
                    clusters[i] = to;
                    moved++;
                }
            }
            record();
        }
        return this;
    }

    private int bestCluster(int row) {
        int own = clusters[row];
        if (sizes[own] == 1) {
            return own;
        }
        int best = own;
        double least = distance(row, own) * sizes[own] / (sizes[own] - 1) - rounding;
        for (int c = 0; c < sizes.length; c++) {
            double cost = distance(row, c) * sizes[c] / (sizes[c] + 1);
            if (c != own && cost < least) {
                least = cost;
                best = c;
            }
        }
        return best;
    }

    private double distance(int row, int cluster) {
        return gram[row][row] - 2 * sums[cluster][row] / sizes[cluster] + squaredNorm(cluster);
    }

    private void shift(int row, int cluster, int sign) {
        blocks[cluster] += 2 * sign * sums[cluster][row] + gram[row][row];
        sizes[cluster] += sign;
        Loops.addScaled(sums[cluster], sign, gram[row], n);
    }

    /** Returns the squared norm of a cluster's centre. */
    double squaredNorm(int cluster) {
        return blocks[cluster] / sizes[cluster] / sizes[cluster];
    }

    int size(int cluster) {
        return sizes[cluster];
    }

    int[] clusters() {
        return clusters;
    }

    double[] objectives() {
        return objectives.stream().mapToDouble(Double::doubleValue).toArray();
    }

    Evidence evidence() {
        return Evidence.of(moved == 0, objectives.size() - 1L, (double) moved / n)
                .withObjective(objectives.get(objectives.size() - 1));
    }
}
