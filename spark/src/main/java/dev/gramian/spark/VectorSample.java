package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.internal.ContentHash;
import java.io.Serializable;
import java.util.List;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * A sample of a column's different vectors: those with the least hashes. So it is the same however the rows are partitioned, and
 * in whatever order the partitions' samples are merged.
 */
final class VectorSample implements Serializable {
    private static final long serialVersionUID = 1;

    /** Of long vectors, it takes only as many as have this many coordinates in all. */
    private static final int COORDINATES = 1 << 23;

    private final TreeMap<Long, Vector> least = new TreeMap<>();
    private final int fewest;
    private final int most;
    private long entries;
    private VectorColumn column;

    private VectorSample(VectorColumn column, int fewest, int most) {
        this.column = column;
        this.fewest = fewest;
        this.most = most;
    }

    /** Returns a number of vectors between two bounds, or all if there are fewer, from the rows that have any weight. */
    static List<Vector> of(Dataset<?> rows, VectorColumn column, String weights, int fewest, int most, long seed) {
        JavaRDD<VectorSample> samples = FrameColumns.select(
                        rows, weights.isEmpty() ? List.of(column.name) : List.of(column.name, weights))
                .mapPartitions(partition -> {
                    VectorSample sample = new VectorSample(column, fewest, most);
                    // One vector is wanted only for its length, so any will do.
                    while (partition.hasNext() && (most > 1 || sample.least.isEmpty())) {
                        Row row = partition.next();
                        if (FrameColumns.weight(weights, row) > 0) {
                            Vector vector = sample.column.checked(row.get(0));
                            sample.offer(ContentHash.of(VectorColumn.entries(vector), seed), vector);
                        }
                    }
                    return List.of(sample).iterator();
                });
        List<Vector> sample =
                List.copyOf(Tasks.merged(samples, new VectorSample(column, fewest, most), VectorSample::merge)
                        .least
                        .values());
        if (sample.isEmpty()) {
            throw new InvalidInputException("The column '" + column.name + "' has no rows"
                    + (weights.isEmpty() ? "." : " with any weight in '" + weights + "'."));
        }
        return sample;
    }

    private void offer(long hash, Vector vector) {
        column.requireLength(vector.size());
        if (column.length == VectorColumn.ANY) {
            column = new VectorColumn(column.name, vector.size(), false);
        }
        int size = Math.max(fewest, Math.min(most, COORDINATES / Math.max(1, column.length)));
        if ((least.size() < size || hash < least.lastKey()) && least.putIfAbsent(hash, vector) == null) {
            entries += vector.numActives()
                    - (least.size() > size ? least.pollLastEntry().getValue().numActives() : 0);
            // It is copied on its way to the driver, and other tasks share the heap.
            if (8.0 * entries * Double.BYTES > Execution.defaults().memoryBudget()) {
                throw new TooLargeException(
                        "A sample of " + Numbers.count(size, "vector") + " from the column '" + column.name
                                + "' doesn't fit in memory. Lower numFeatures, or raise spark.executor.memory and spark.driver.memory.");
            }
        }
    }

    private VectorSample merge(VectorSample other) {
        other.least.forEach(this::offer);
        return this;
    }
}
