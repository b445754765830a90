package dev.gramian.machines.internal;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.engine.Matrices;
import dev.gramian.core.internal.feature.Features;
import dev.gramian.core.internal.linalg.Loops;
import dev.gramian.core.internal.work.Memory;
import dev.gramian.core.internal.work.Meter;
import dev.gramian.core.internal.work.Parallel;
import dev.gramian.core.internal.work.Tile;
import dev.gramian.core.internal.work.Workspaces;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code X'X} and {@code X'y} for the features {@code X} of some rows. The rows stream through in blocks, so the memory
 * doesn't grow with them.
 *
 * @param triangle the lower triangle of {@code X'X}
 * @param withTargets {@code X'y} for each target
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record Moments(double[][] triangle, double[][] withTargets) {
    private static final int TILE = Matrices.TILE;
    private static final int BLOCK = 1024;
    private static final int ROWS_PER_TASK = 128;

    public static <T> Moments of(FeatureMap<T> map, List<? extends T> rows, double[][] targets, Execution execution) {
        return about(new double[map.dimension()], map, rows, targets, execution);
    }

    /** Refuses a number of features whose moments, and a factor of them, wouldn't fit. */
    public static void requireRoom(int dimension, Execution execution) {
        Memory.require(
                (double) dimension * (dimension + 2.0 * BLOCK),
                execution,
                "A fit on " + Numbers.count(dimension, "feature"),
                "Or use fewer features, or the kernel itself.");
    }

    /** Subtracts an origin from the features first. */
    public static <T> Moments about(
            double[] origin, FeatureMap<T> map, List<? extends T> rows, double[][] targets, Execution execution) {
        int dimension = map.dimension();
        requireRoom(dimension, execution);
        Moments moments = new Moments(new double[dimension][], new double[targets.length][dimension]);
        Arrays.setAll(moments.triangle, i -> new double[i + 1]);
        int block = Math.min(BLOCK, rows.size());
        double[][] byFeature = new double[dimension][block];
        Features<T> features = Nodes.features(map);
        Workspaces workspaces = new Workspaces(execution);
        Meter meter = new Meter(execution, "Features", rows.size());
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
            moments.accumulate(
                    byFeature,
                    Stream.of(targets)
                            .map(target -> Arrays.copyOfRange(target, from, from + count))
                            .toArray(double[][]::new),
                    count,
                    workspaces);
            meter.advance(count);
        }
        if (!Double.isFinite(SymmetricSystem.meanDiagonal(moments.triangle))) {
            throw new NumericalException("The squares of the features overflow. Scale the inputs.");
        }
        return moments;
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

    private void accumulate(double[][] byFeature, double[][] targets, int count, Workspaces workspaces) {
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
