package dev.gramian.core.internal.matrix;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.draw.Draw;
import dev.gramian.core.internal.linalg.Decompositions;
import dev.gramian.core.internal.linalg.Loops;
import dev.gramian.core.internal.work.Meter;
import dev.gramian.core.internal.work.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The largest eigenvalues of a symmetric matrix, in decreasing order, with their unit eigenvectors.
 *
 * <p>A few of many come from block Lanczos with thick restarts. The block is wider than the number wanted, so a repeated
 * eigenvalue is found as often as it occurs.
 *
 * @param residual the largest {@code ‖Av − λv‖}, as a share of the largest eigenvalue
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record TopEigen(double[] values, double[][] vectors, int iterations, double residual) {
    private static final double TOLERANCE = 1e-9;
    private static final int MOST_ITERATIONS = 300;
    private static final int SPARE = 2;
    private static final int BLOCKS = 8;
    private static final int SMALL = 200;

    /** Finds them for a matrix that is stored in full. */
    public static TopEigen of(double[][] matrix, int count, Execution execution) {
        int n = matrix.length;
        int width = count + SPARE;
        if (n <= SMALL || (long) BLOCKS * width > n) {
            Decompositions.Eigen all = decompose(matrix);
            return new TopEigen(
                    IntStream.range(0, count)
                            .mapToDouble(c -> all.values()[n - 1 - c])
                            .toArray(),
                    IntStream.range(0, count)
                            .mapToObj(c -> all.vectors()[n - 1 - c])
                            .toArray(double[][]::new),
                    0,
                    0);
        }
        Krylov space = new Krylov(matrix, execution);
        double[][] block = new double[width][n];
        Meter meter = new Meter(execution, "Eigenvectors", 100);
        for (int iteration = 1; ; iteration++) {
            space.extend(block);
            boolean restart = space.size() + width > BLOCKS * width;
            Ritz ritz = space.ritz(restart ? 3 * width : width);
            block = ritz.residuals(width);
            double scale = Math.max(Math.abs(ritz.values[0]), Double.MIN_NORMAL);
            double residual = Stream.of(block)
                    .limit(count)
                    .mapToDouble(r -> length(r, scale))
                    .max()
                    .orElseThrow();
            if (residual <= TOLERANCE || iteration == MOST_ITERATIONS) {
                meter.advanceTo(100);
                return new TopEigen(
                        Arrays.copyOf(ritz.values, count), Arrays.copyOf(ritz.vectors, count), iteration, residual);
            }
            meter.advanceTo((long) (99 * Math.log(residual) / Math.log(TOLERANCE)));
            if (restart) {
                space.restart(ritz);
            }
        }
    }

    public boolean converged() {
        return residual <= TOLERANCE;
    }

    /** Divides a vector by a unit, and returns its length then. */
    private static double length(double[] vector, double unit) {
        Loops.affine(vector, 1 / unit, 0, vector.length);
        return Math.sqrt(Loops.dot(vector, vector, vector.length));
    }

    private static Decompositions.Eigen decompose(double[][] matrix) {
        return Decompositions.eigen(matrix)
                .orElseThrow(() -> new NumericalException("The eigenvalues didn't converge. Scale the inputs."));
    }

    /** The best approximations within a space, and their images under the matrix. */
    private record Ritz(double[] values, double[][] vectors, double[][] images) {
        double[][] residuals(int count) {
            double[][] residuals = new double[count][];
            for (int c = 0; c < count; c++) {
                residuals[c] = images[c].clone();
                Loops.addScaled(residuals[c], -values[c], vectors[c], vectors[c].length);
            }
            return residuals;
        }
    }

    /** An orthonormal basis, its images, and the lower triangle of the matrix in that basis. */
    private static final class Krylov {
        private final double[][] matrix;
        private final Execution execution;
        private final RandomGenerator random = Draw.stream(0, 0);
        private final List<double[]> basis = new ArrayList<>();
        private final List<double[]> images = new ArrayList<>();
        private final List<double[]> projected = new ArrayList<>();

        Krylov(double[][] matrix, Execution execution) {
            this.matrix = matrix;
            this.execution = execution;
        }

        int size() {
            return basis.size();
        }

        /** Adds a direction for each vector: its own, or a random one if its own is in the space already. */
        void extend(double[][] block) {
            for (double[] vector : block) {
                while (!orthonormalise(vector)) {
                    Arrays.setAll(vector, i -> random.nextDouble() - 0.5);
                }
                basis.add(vector);
            }
            double[][] products = Symmetric.multiplyFull(matrix, block, execution);
            double[][] rows = new double[block.length][];
            Parallel.run(
                    execution,
                    rows.length,
                    (k, workspace) -> rows[k] = coordinates(products[k], images.size() + k + 1));
            images.addAll(List.of(products));
            projected.addAll(List.of(rows));
        }

        private double[] coordinates(double[] vector, int count) {
            double[] coordinates = new double[count];
            Arrays.setAll(coordinates, j -> Loops.dot(basis.get(j), vector, vector.length));
            return coordinates;
        }

        /** A pass that keeps most of the length leaves the vector orthogonal to working precision. */
        private boolean orthonormalise(double[] vector) {
            double length = length(vector, 1);
            for (int pass = 0; pass < 3 && length > 1e-100; pass++) {
                length(vector, length);
                double[] shares = coordinates(vector, size());
                Loops.affine(shares, -1, 0, shares.length);
                Loops.addCombination(vector, shares, basis.toArray(new double[0][]), shares.length, vector.length);
                length = length(vector, 1);
                if (length > 0.7) {
                    length(vector, length);
                    return true;
                }
            }
            return false;
        }

        Ritz ritz(int count) {
            int m = size();
            double[][] small = new double[m][m];
            for (int i = 0; i < m; i++) {
                for (int j = 0; j <= i; j++) {
                    small[i][j] = projected.get(i)[j];
                    small[j][i] = small[i][j];
                }
            }
            Decompositions.Eigen eigen = decompose(small);
            int n = matrix.length;
            Ritz ritz = new Ritz(new double[count], new double[count][n], new double[count][n]);
            Parallel.run(execution, count, (c, workspace) -> {
                ritz.values[c] = eigen.values()[m - 1 - c];
                Loops.addCombination(ritz.vectors[c], eigen.vectors()[m - 1 - c], basis.toArray(new double[0][]), m, n);
                Loops.addCombination(ritz.images[c], eigen.vectors()[m - 1 - c], images.toArray(new double[0][]), m, n);
            });
            return ritz;
        }

        void restart(Ritz kept) {
            Stream.of(basis, images, projected).forEach(List::clear);
            basis.addAll(List.of(kept.vectors));
            images.addAll(List.of(kept.images));
            for (int c = 0; c < size(); c++) {
                projected.add(new double[c + 1]);
                projected.get(c)[c] = kept.values[c];
            }
        }
    }
}
