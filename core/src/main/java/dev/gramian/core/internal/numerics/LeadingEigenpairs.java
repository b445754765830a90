package dev.gramian.core.internal.numerics;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The largest eigenvalues of a symmetric matrix, in decreasing order, with their unit eigenvectors.
 *
 * <p>When few of many are wanted, they come from the block Lanczos method with thick restarts (Wu and Simon, 2000). A
 * narrow block is quickest, but finds at most as many copies of a repeated eigenvalue as it has vectors. So if it finds
 * that many, the search is run again with a block that is wider than the number wanted.
 *
 * @param residual the largest {@code ‖Av − λv‖}, as a share of the largest eigenvalue
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record LeadingEigenpairs(double[] values, double[][] vectors, int iterations, double residual) {
    private static final double TOLERANCE = 1e-9;
    private static final int MOST_ITERATIONS = 300;
    private static final int SPARE = 2;
    private static final int BLOCKS = 8;
    private static final int SMALL = 200;
    private static final int NARROW = 3;
    private static final double REPEATED = 1e-5;

    /** Returns how many doubles the search needs beside the matrix. */
    public static double entries(int size, int count) {
        return isDense(size, count) ? 4.0 * size * size : (2.0 * BLOCKS + 8) * (count + SPARE) * size;
    }

    private static boolean isDense(int size, int count) {
        return size <= SMALL || (long) BLOCKS * (count + SPARE) > size;
    }

    /** Refuses a search that can't fit, even if the matrix is never stored. */
    public static void requireRoom(int size, int count, Execution execution) {
        Memory.require(
                entries(size, count),
                execution,
                "Finding " + Numbers.count(count, "eigenvalue") + " of " + Numbers.count(size),
                "Or ask for fewer.");
    }

    public static LeadingEigenpairs of(SymmetricOperator matrix, int count) {
        int n = matrix.size();
        Execution execution = matrix.arena().execution();
        requireRoom(n, count, execution);
        if (isDense(n, count)) {
            Decompositions.Eigen all = Decompositions.eigen(matrix.toArray(), count, execution);
            return new LeadingEigenpairs(
                    IntStream.range(0, count)
                            .mapToDouble(c -> all.values()[count - 1 - c])
                            .toArray(),
                    IntStream.range(0, count)
                            .mapToObj(c -> all.vectors()[count - 1 - c])
                            .toArray(double[][]::new),
                    0,
                    0);
        }
        int width = count + SPARE;
        if (!matrix.isHeld()) {
            // A product's time goes into computing the matrix, so more vectors cost little and save products.
            return iterate(matrix, count, width, execution);
        }
        LeadingEigenpairs quick = iterate(matrix, count, NARROW, execution);
        double[] found = quick.values;
        boolean repeats = IntStream.range(0, count - NARROW)
                .anyMatch(c ->
                        found[c] > TOLERANCE * found[0] && found[c] - found[c + NARROW - 1] <= REPEATED * found[c]);
        return repeats || !quick.converged() ? iterate(matrix, count, width, execution) : quick;
    }

    private static LeadingEigenpairs iterate(SymmetricOperator matrix, int count, int width, Execution execution) {
        Krylov space = new Krylov(matrix, execution);
        double[][] block = space.orthonormal(new double[width][matrix.size()]);
        ProgressMeter meter = new ProgressMeter(execution, "Eigenvectors", 100);
        for (int iteration = 1; ; iteration++) {
            block = space.orthonormal(space.extend(block));
            boolean restart = space.size() + 2 * width > BLOCKS * (count + SPARE);
            if (space.size() < 3 * count) {
                continue;
            }
            Ritz ritz = space.ritz(restart ? 3 * (count + SPARE) : count);
            double scale = Math.max(Math.abs(ritz.values[0]), Double.MIN_NORMAL);
            double residual = Stream.of(ritz.residuals(count))
                    .mapToDouble(r -> length(r, scale))
                    .max()
                    .orElseThrow();
            if (residual <= TOLERANCE || iteration >= MOST_ITERATIONS + 3 * count) {
                meter.advanceTo(100);
                return new LeadingEigenpairs(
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

    /** Divides a vector by a unit in place, and returns its new length. */
    private static double length(double[] vector, double unit) {
        Loops.affine(vector, 1 / unit, 0, vector.length);
        return Math.sqrt(Loops.dot(vector, vector, vector.length));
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
        private final SymmetricOperator matrix;
        private final Execution execution;
        private final RandomGenerator random = RandomDraws.stream(0, 0);
        private final List<double[]> basis = new ArrayList<>();
        private final List<double[]> images = new ArrayList<>();
        private final List<double[]> projected = new ArrayList<>();

        Krylov(SymmetricOperator matrix, Execution execution) {
            this.matrix = matrix;
            this.execution = execution;
        }

        int size() {
            return basis.size();
        }

        /** Makes a block orthonormal, and orthogonal to the space. A vector that is in the space becomes a random one. */
        double[][] orthonormal(double[][] block) {
            for (double[] vector : block) {
                while (!orthonormalise(vector)) {
                    Arrays.setAll(vector, i -> random.nextDouble() - 0.5);
                }
                basis.add(vector);
            }
            basis.subList(images.size(), basis.size()).clear();
            return block;
        }

        /** Adds such a block, and returns a copy of its images. */
        double[][] extend(double[][] block) {
            basis.addAll(List.of(block));
            double[][] products = matrix.multiply(block);
            double[][] rows = new double[block.length][];
            Parallel.run(
                    execution,
                    rows.length,
                    (k, workspace) -> rows[k] = coordinates(products[k], images.size() + k + 1));
            images.addAll(List.of(products));
            projected.addAll(List.of(rows));
            return Vectors.copy(products);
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
            Decompositions.Eigen eigen = Decompositions.eigen(projected.toArray(new double[0][]), execution);
            int n = matrix.size();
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
