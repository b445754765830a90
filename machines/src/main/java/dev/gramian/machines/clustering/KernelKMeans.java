package dev.gramian.machines.clustering;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.internal.ShiftFree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/**
 * k-means in a kernel's feature space: minimise the sum of the squared distances from the rows to their clusters'
 * centres. It keeps the best of several k-means++ starts, and needs {@code 8n²} bytes. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class KernelKMeans<T> {
    private final ConditionalKernel<T> kernel;
    private final int clusters;
    private final int restarts;
    private final long seed;
    private final int maxIterations;

    private KernelKMeans(ConditionalKernel<T> kernel, int clusters, int restarts, long seed, int maxIterations) {
        this.kernel = kernel;
        this.clusters = clusters;
        this.restarts = restarts;
        this.seed = seed;
        this.maxIterations = maxIterations;
    }

    /**
     * {@return the learner with 19 restarts, and a seed of 0}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param clusters from 1 to the number of different rows
     * @throws InvalidInputException if there are fewer than 1
     */
    public static <T> KernelKMeans<T> of(ConditionalKernel<T> kernel, int clusters) {
        return new KernelKMeans<>(
                Objects.requireNonNull(kernel, "kernel"),
                Require.atLeast("The number of clusters", clusters, 1),
                19,
                0,
                300);
    }

    /**
     * {@return this learner with another number of starts}
     *
     * @param restarts how many come after the first, at least 0
     * @throws InvalidInputException if it is negative
     */
    public KernelKMeans<T> withRestarts(int restarts) {
        return new KernelKMeans<>(
                kernel,
                clusters,
                (int) Require.between("The number of restarts", restarts, 0, 1e9),
                seed,
                maxIterations);
    }

    /**
     * {@return this learner with another seed for its starts}
     *
     * @param seed 0 by default
     */
    public KernelKMeans<T> withSeed(long seed) {
        return new KernelKMeans<>(kernel, clusters, restarts, seed, maxIterations);
    }

    /**
     * {@return this learner with another cap on the sweeps over the rows} Reaching it shows in the evidence.
     *
     * @param iterations at least 1; 300 by default
     * @throws InvalidInputException if it is less
     */
    public KernelKMeans<T> withMaxIterations(int iterations) {
        return new KernelKMeans<>(
                kernel, clusters, restarts, seed, Require.atLeast("The cap on iterations", iterations, 1));
    }

    /**
     * {@return the clusters, found with the default execution}
     *
     * @param rows the inputs
     */
    public KernelKMeansModel<T> fit(List<? extends T> rows) {
        return fit(rows, Execution.defaults());
    }

    /**
     * {@return the clusters of some rows}
     *
     * @param rows the inputs
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit, or there are more clusters than different rows
     */
    public KernelKMeansModel<T> fit(List<? extends T> rows, Execution execution) {
        int n = rows.size();
        Require.that(clusters <= n, "The number of clusters", "at most the number of rows, " + n, clusters);
        Evaluable<T> node = ShiftFree.of(Nodes.of(kernel));
        List<T> inputs = new ArrayList<>(rows);
        GramMatrices.requireRoom(n, n, 1 + (execution.threads() + 1.0) * clusters / n, execution);
        Inputs.check(node, inputs);
        double[][] gram = GramMatrices.full(node, inputs, execution);
        AtomicReference<Optional<Start>> best = new AtomicReference<>(Optional.empty());
        Parallel.run(execution, "Clustering", restarts + 1, (start, workspace) -> {
            Start found = new Start(
                    start, new HartiganKMeans(gram, clusters, RandomDraws.stream(seed, start)).improve(maxIterations));
            best.updateAndGet(other ->
                    other.isPresent() && Start.ORDER.compare(other.get(), found) < 0 ? other : Optional.of(found));
        });
        return KernelKMeansModel.of(
                node, inputs, Objects.requireNonNull(best.get()).orElseThrow().partition);
    }

    private record Start(int number, HartiganKMeans partition) {
        static final Comparator<Start> ORDER = Comparator.<Start>comparingDouble(
                        start -> start.partition.evidence().objective().orElseThrow())
                .thenComparingInt(Start::number);
    }
}
