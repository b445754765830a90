package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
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

    private final TreeMap<Long, Vector> least = new TreeMap<>();
    private final int size;
    private VectorColumn column;

    private VectorSample(VectorColumn column, int size) {
        this.column = column;
        this.size = size;
    }

    /** Returns at least one vector, and at most some number, from the rows that have any weight. */
    static List<Vector> of(Dataset<?> rows, VectorColumn column, String weights, int size, long seed) {
        JavaRDD<VectorSample> samples = FrameColumns.select(
                        rows, weights.isEmpty() ? List.of(column.name) : List.of(column.name, weights))
                .mapPartitions(partition -> {
                    VectorSample sample = new VectorSample(column, size);
                    // One vector is wanted only for its length, so any will do.
                    while (partition.hasNext() && (size > 1 || sample.least.isEmpty())) {
                        Row row = partition.next();
                        if (FrameColumns.weight(weights, row) > 0) {
                            Vector vector = sample.column.checked(row.get(0));
                            sample.offer(ContentHash.of(VectorColumn.entries(vector), seed), vector);
                        }
                    }
                    return List.of(sample).iterator();
                });
        List<Vector> sample = List.copyOf(Tasks.merged(samples, new VectorSample(column, size), VectorSample::merge)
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
        if (least.size() < size || hash < least.lastKey()) {
            least.put(hash, vector);
            if (least.size() > size) {
                least.pollLastEntry();
            }
        }
    }

    private VectorSample merge(VectorSample other) {
        other.least.forEach(this::offer);
        return this;
    }
}
