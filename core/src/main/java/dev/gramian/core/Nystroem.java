package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.features.LandmarkFeatures;
import dev.gramian.core.internal.features.Landmarks;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Values;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;

/**
 * The Nyström approximation of any kernel: its feature space, projected onto the span of some landmarks. It is exact
 * where one input is a landmark, and never exceeds the kernel's diagonal.
 *
 * <p>Landmarks that lie in the span of the others, to a relative 1e-10, are dropped, so the map may have fewer features
 * than were asked for. {@code m} of them need {@code 4m²} bytes. Instances are immutable and thread-safe.
 *
 * @param <T> the type of the inputs
 */
public final class Nystroem<T> {
    private static final int POOL_PER_LANDMARK = 5;
    private static final int LEAST_POOL = 10_000;

    private final Kernel<T> kernel;
    private final LandmarkFeatures<T> features;

    private Nystroem(Kernel<T> kernel, LandmarkFeatures<T> features) {
        this.kernel = kernel;
        this.features = features;
    }

    /**
     * {@return the approximation on given landmarks}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param landmarks at least one
     * @throws InvalidInputException if one is unfit, or the kernel is 0 on them all
     */
    public static <T> Nystroem<T> of(Kernel<T> kernel, List<? extends T> landmarks) {
        return uniform(kernel, landmarks, Math.max(1, landmarks.size()), 0);
    }

    /**
     * {@return the approximation on uniform landmarks, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param rows at least one
     * @param count the most landmarks, at least 1
     * @param seed the same seed gives the same landmarks
     */
    public static <T> Nystroem<T> uniform(Kernel<T> kernel, List<? extends T> rows, int count, long seed) {
        return uniform(kernel, rows, count, seed, Execution.defaults());
    }

    /**
     * {@return the approximation on landmarks drawn uniformly from some rows, without replacement}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param rows at least one
     * @param count the most landmarks, at least 1
     * @param seed the same seed gives the same landmarks
     * @param execution how to run
     * @throws InvalidInputException if a chosen row is unfit, or the kernel is 0 on them all
     */
    public static <T> Nystroem<T> uniform(
            Kernel<T> kernel, List<? extends T> rows, int count, long seed, Execution execution) {
        List<T> sample = Landmarks.sample(
                kernel.node, rows, Require.atLeast("The number of landmarks", count, 1), RandomDraws.stream(seed, 0));
        return new Nystroem<>(kernel, Landmarks.all(kernel.node, sample, execution));
    }

    /**
     * {@return the approximation on randomly pivoted landmarks, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param rows at least one
     * @param count the most landmarks, at least 1
     * @param seed the same seed gives the same landmarks
     */
    public static <T> Nystroem<T> pivoted(Kernel<T> kernel, List<? extends T> rows, int count, long seed) {
        return pivoted(kernel, rows, count, seed, Execution.defaults());
    }

    /**
     * {@return the approximation on landmarks from a randomly pivoted Cholesky factor} Each is drawn in proportion to
     * what the earlier ones leave unexplained, so small clusters aren't missed. They come from a uniform pool of 10,000
     * rows, or 5 for each landmark if that is more, at 8 bytes for each pair of a landmark and a row of the pool.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param rows at least one
     * @param count the most landmarks, at least 1
     * @param seed the same seed gives the same landmarks
     * @param execution how to run
     * @throws InvalidInputException if a row of the pool is unfit, or the kernel is 0 on them all
     */
    public static <T> Nystroem<T> pivoted(
            Kernel<T> kernel, List<? extends T> rows, int count, long seed, Execution execution) {
        long pool =
                Math.max(LEAST_POOL, (long) POOL_PER_LANDMARK * Require.atLeast("The number of landmarks", count, 1));
        RandomGenerator random = RandomDraws.stream(seed, 0);
        List<T> sample = Landmarks.sample(kernel.node, rows, (int) Math.min(pool, rows.size()), random);
        return new Nystroem<>(kernel, Landmarks.randomlyPivoted(kernel.node, sample, count, random, execution));
    }

    /** {@return the kernel that is approximated} */
    public Kernel<T> kernel() {
        return kernel;
    }

    /** {@return the map, with one feature for each landmark that was kept} */
    public FeatureMap<T> featureMap() {
        return new FeatureMap<>(features);
    }

    /** {@return the landmarks that were kept} */
    public List<T> landmarks() {
        return Values.snapshots(features.source().orElseThrow().rows());
    }

    /**
     * {@return the trace error on some rows, computed with the default execution}
     *
     * @param rows the inputs
     */
    public double traceError(List<? extends T> rows) {
        return traceError(rows, Execution.defaults());
    }

    /**
     * {@return {@code Σ k(x, x) − ‖φ(x)‖²} over some rows} It is the trace norm of the error in their Gram matrix, and
     * costs as much as their features.
     *
     * @param rows the inputs
     * @param execution how to run
     */
    public double traceError(List<? extends T> rows, Execution execution) {
        List<T> inputs = ComputedRows.copyOf(rows);
        double[] left = kernel.diagonal(inputs);
        Parallel.run(execution, "Trace error", Parallel.blocks(left.length, GramMatrices.TILE), (block, workspace) -> {
            int from = block * GramMatrices.TILE;
            Tile tile = workspace.borrow(Math.min(GramMatrices.TILE, left.length - from), features.dimension());
            features.fill(inputs, from, from + tile.height(), tile.rows(), workspace);
            for (int i = 0; i < tile.height(); i++) {
                left[from + i] = Math.max(0, left[from + i] - Loops.dot(tile.row(i), tile.row(i), tile.width()));
            }
            workspace.release(1);
        });
        return DoubleStream.of(left).sum();
    }

    @Override
    public String toString() {
        return "Nystroem approximation of " + kernel + " on " + Numbers.count(features.dimension(), "landmark");
    }
}
