package dev.gramian.machines.clustering;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.Coefficients;
import dev.gramian.machines.internal.DualExpansion;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A fitted {@link KernelKMeans}. Clusters are numbered from 0, in the order of their first training rows. In the
 * evidence, the residual is the share of the rows that moved in the last sweep.
 *
 * @param <T> the type of the inputs
 */
public final class KernelKMeansModel<T> implements Model {
    /** Gives each cluster's squared distance, less the part that is the same for all. */
    private final DualExpansion<T> distances;

    private final double[] objectives;
    private final Evidence evidence;

    private KernelKMeansModel(DualExpansion<T> distances, double[] objectives, Evidence evidence) {
        this.distances = distances;
        this.objectives = objectives;
        this.evidence = evidence;
    }

    static <T> KernelKMeansModel<T> of(Evaluable<T> node, List<T> rows, HartiganKMeans partition) {
        int[] found = partition.clusters();
        int[] order = IntStream.of(found).distinct().toArray();
        int[] numbers = new int[order.length];
        IntStream.range(0, order.length).forEach(c -> numbers[order[c]] = c);
        int[] assignments = IntStream.of(found).map(c -> numbers[c]).toArray();
        Coefficients coefficients = new Coefficients(
                IntStream.rangeClosed(0, found.length).toArray(),
                assignments,
                IntStream.of(found).mapToDouble(c -> -2.0 / partition.size(c)).toArray());
        DualExpansion<T> distances = new DualExpansion<>(
                node,
                rows,
                IntStream.range(0, found.length).toArray(),
                coefficients,
                IntStream.of(order).mapToDouble(partition::squaredNorm).toArray());
        return new KernelKMeansModel<>(distances, partition.objectives(), partition.evidence());
    }

    /** {@return the kernel} */
    public ConditionalKernel<T> kernel() {
        return distances.kernel();
    }

    /** {@return the cluster of each training row} */
    public int[] assignments() {
        return distances.coefficients().outputs().clone();
    }

    /** {@return the sum of the squared distances from the training rows to their centres} */
    public double objective() {
        return objectives[objectives.length - 1];
    }

    /** {@return the objective of the best start, at first and after each sweep} It never rises. */
    public double[] objectiveHistory() {
        return objectives.clone();
    }

    /**
     * {@return the cluster whose centre is nearest to a row} It runs on the calling thread and takes no lock.
     *
     * @param row the input
     */
    public int predict(T row) {
        return nearest(distances.apply(row));
    }

    /**
     * {@return the nearest cluster of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    public int[] predictAll(List<? extends T> rows) {
        return predictAll(rows, Execution.defaults());
    }

    /**
     * {@return the nearest cluster of each row}
     *
     * @param rows the inputs
     * @param execution how to run
     */
    public int[] predictAll(List<? extends T> rows, Execution execution) {
        int[] clusters = new int[rows.size()];
        distances.stream(rows, execution, (values, row) -> clusters[row] = nearest(values));
        return clusters;
    }

    private static int nearest(double[] values) {
        return IntStream.range(0, values.length)
                .reduce((a, b) -> values[b] < values[a] ? b : a)
                .orElseThrow();
    }

    @Override
    public InputSpace inputSpace() {
        return distances.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "k-means with objective " + Numbers.rounded(objective(), 6) + ": " + evidence;
    }

    static {
        Kinds.register("kMeans", KernelKMeansModel.class, part -> part.store(), KernelKMeansModel::restore);
    }

    private Archive store() {
        return new Archive()
                .put("assignments", assignments())
                .put("objectives", objectives)
                .put("evidence", evidence)
                .put("distances", distances);
    }

    private static <T> KernelKMeansModel<T> restore(Archive archive) {
        return new KernelKMeansModel<>(
                archive.<DualExpansion<T>>part("distances"), archive.doubles("objectives"), archive.part("evidence"));
    }
}
