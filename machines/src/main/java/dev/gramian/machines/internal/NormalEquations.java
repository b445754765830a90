package dev.gramian.machines.internal;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.LandmarkFeatures;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.internal.runtime.WorkspacePool;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * {@code X'X} and {@code X'y} for the features {@code X} of some rows. The rows stream through in blocks, so the memory
 * doesn't grow with them.
 *
 * @param triangle the lower triangle of {@code X'X}
 * @param withTargets {@code X'y} for each target
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record NormalEquations(double[][] triangle, double[][] withTargets) {
    private static final int TILE = GramMatrices.TILE;
    private static final int BLOCK = 1024;
    private static final int ROWS_PER_TASK = 256;

    /** Below this product of the condition and the rows, the sums move by under 1e-4 of one row's share. */
    private static final double STEADY = 1e12;

    public static <T> NormalEquations of(
            FeatureMap<T> map, List<? extends T> rows, double[][] targets, Execution execution) {
        requireRoom(map.dimension(), execution);
        double[] origin = new double[map.dimension()];
        if (Nodes.features(map) instanceof LandmarkFeatures<T> landmarks
                && rows.size() > 3L * origin.length
                && isSteady(landmarks.factor(), rows.size(), execution)) {
            return about(origin, Nodes.featureMap(landmarks.unsolved()), rows, targets, execution)
                    .solve(landmarks.factor(), execution);
        }
        return about(origin, map, rows, targets, execution);
    }

    /**
     * Solving the sums for the landmarks' factor, and not each row, halves the work. But it magnifies their rounding by the
     * condition of the landmarks' matrix and not by its root, so it is done only where that is small.
     */
    private static boolean isSteady(Cholesky factor, int rows, Execution execution) {
        double trace = Stream.of(factor.rows())
                .mapToDouble(row -> Loops.dot(row, row, row.length))
                .sum();
        double condition =
                trace * DoubleStream.of(factor.inverseDiagonal(execution)).max().orElseThrow();
        return condition * rows <= STEADY;
    }

    /** Turns the sums of {@code k} into those of {@code L⁻¹k}. */
    private NormalEquations solve(Cholesky factor, Execution execution) {
        int d = triangle.length;
        double[][] full = new double[d][];
        for (int i = 0; i < d; i++) {
            full[i] = Arrays.copyOf(triangle[i], d);
            triangle[i] = new double[0];
        }
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < d; i++) {
                for (int j = 0; j < i; j++) {
                    // The first pass mirrors the triangle, and the second transposes the half-solved matrix.
                    double upper = full[j][i];
                    full[j][i] = full[i][j];
                    full[i][j] = pass == 0 ? full[i][j] : upper;
                }
            }
            Parallel.run(
                    execution,
                    Parallel.blocks(d, TILE),
                    (block, workspace) -> factor.solveLower(
                            Arrays.copyOfRange(full, block * TILE, Math.min(d, (block + 1) * TILE)), workspace));
        }
        for (int i = 0; i < d; i++) {
            triangle[i] = Arrays.copyOf(full[i], i + 1);
            full[i] = triangle[i];
        }
        factor.solveLower(withTargets, new Workspace(execution));
        return this;
    }

    /** Refuses a number of features whose normal equations, and a factor of them, wouldn't fit. */
    private static void requireRoom(int dimension, Execution execution) {
        Memory.require(
                (double) dimension * (dimension + 2.0 * BLOCK),
                execution,
                "A fit on " + Numbers.count(dimension, "feature"),
                "Or use fewer features, or the kernel itself.");
    }

    /** Subtracts an origin from the features first. */
    public static <T> NormalEquations about(
            double[] origin, FeatureMap<T> map, List<? extends T> rows, double[][] targets, Execution execution) {
        int dimension = map.dimension();
        requireRoom(dimension, execution);
        NormalEquations equations = new NormalEquations(new double[dimension][], new double[targets.length][dimension]);
        Arrays.setAll(equations.triangle, i -> new double[i + 1]);
        int block = Math.min(BLOCK, rows.size());
        double[][] byFeature = new double[dimension][block];
        Features<T> features = Nodes.features(map);
        WorkspacePool workspaces = new WorkspacePool(execution);
        ProgressMeter meter = new ProgressMeter(execution, "Features", rows.size());
        for (int top = 0; top < rows.size(); top += block) {
            int from = top;
            int count = Math.min(block, rows.size() - from);
            workspaces.run(Parallel.blocks(count, ROWS_PER_TASK), (task, workspace) -> {
                int first = task * ROWS_PER_TASK;
                Tile values = workspace.borrow(Math.min(ROWS_PER_TASK, count - first), dimension);
                features.fill(rows, from + first, from + first + values.height(), values.rows(), workspace);
                scatter(values, origin, byFeature, first);
                workspace.release(1);
            });
            equations.accumulate(
                    byFeature,
                    Stream.of(targets)
                            .map(target -> Arrays.copyOfRange(target, from, from + count))
                            .toArray(double[][]::new),
                    count,
                    workspaces);
            meter.advance(count);
        }
        if (!Double.isFinite(SymmetricSystem.meanDiagonal(equations.triangle))) {
            throw new NumericalException("The squares of the features overflow. Scale the inputs.");
        }
        return equations;
    }

    private static void scatter(Tile values, double[] origin, double[][] byFeature, int first) {
        for (int top = 0; top < values.height(); top += 16) {
            int bottom = Math.min(values.height(), top + 16);
            for (int k = 0; k < byFeature.length; k++) {
                double[] target = byFeature[k];
                for (int i = top; i < bottom; i++) {
                    target[first + i] = values.row(i)[k] - origin[k];
                }
            }
        }
    }

    private void accumulate(double[][] byFeature, double[][] targets, int count, WorkspacePool workspaces) {
        int strips = Parallel.blocks(byFeature.length, TILE);
        workspaces.run(strips, (task, workspace) -> {
            int top = (strips - 1 - task) * TILE;
            double[][] strip = Arrays.copyOfRange(byFeature, top, Math.min(byFeature.length, top + TILE));
            int width = top + strip.length;
            // The targets ride along as more columns of the same product.
            double[][] others = Arrays.copyOf(byFeature, width + targets.length);
            System.arraycopy(targets, 0, others, width, targets.length);
            Tile products = workspace.borrow(strip.length, others.length);
            workspace.multiply(strip, others, 0, count, products);
            for (int i = 0; i < strip.length; i++) {
                Loops.addScaled(triangle[top + i], 1, products.row(i), top + i + 1);
                for (int t = 0; t < targets.length; t++) {
                    withTargets[t][top + i] += products.row(i)[width + t];
                }
            }
            workspace.release(1);
        });
    }
}
