package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.ridge.RidgeAccumulator;
import dev.gramian.machines.ridge.RidgeSums;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** The one pass over the rows that adds up ridge's sums. */
final class SumsPass implements Serializable {
    private static final long serialVersionUID = 1;

    /** A block is large enough for its fixed costs to vanish, and takes some tens of megabytes at most. */
    private static final int BLOCK_ROWS = 1 << 16;

    private static final int BLOCK_ENTRIES = 1 << 21;

    /** With more classes, the labels are more likely quantities or identifiers. */
    private static final int MOST_CLASSES = 1000;

    private final VectorColumn column;
    private final String label;
    private final String weights;
    private final boolean classifies;

    SumsPass(VectorColumn column, String label, String weights, boolean classifies) {
        this.column = column;
        this.label = label;
        this.weights = weights;
        this.classifies = classifies;
    }

    RidgeSums run(Dataset<?> rows, FittedFeatures features) {
        Broadcast<ShippedModel> shipped = JavaSparkContext.fromSparkContext(
                        rows.sparkSession().sparkContext())
                .broadcast(features.shipped());
        try {
            JavaRDD<RidgeSums> sums = FrameColumns.select(
                            rows,
                            weights.isEmpty() ? List.of(column.name, label) : List.of(column.name, label, weights))
                    .mapPartitions(partition -> List.of(sum(partition, FittedFeatures.of(shipped.value(), column)))
                            .iterator());
            return Tasks.merged(sums, RidgeSums.empty(), this::merge);
        } finally {
            shipped.unpersist();
        }
    }

    private RidgeSums merge(RidgeSums some, RidgeSums others) {
        requireFew(some.merge(others).targetCount());
        return some;
    }

    private void requireFew(int classes) {
        if (classes > MOST_CLASSES) {
            throw FrameColumns.fault(
                    label,
                    "more than " + Numbers.count(MOST_CLASSES, "class")
                            + ". For a quantity, use KernelRidgeRegression");
        }
    }

    private RidgeSums sum(Iterator<Row> partition, FittedFeatures features) {
        RidgeAccumulator<Object> sums = RidgeAccumulator.of(features.map(), Tasks.execution());
        Set<Object> classes = new HashSet<>();
        int size = Math.max(1, Math.min(BLOCK_ROWS, column.sparse ? BLOCK_ROWS : BLOCK_ENTRIES / column.length));
        while (partition.hasNext()) {
            TaskContext.get().killTaskIfInterrupted();
            List<Row> block = Tasks.block(partition, size, BLOCK_ENTRIES).stream()
                    .filter(row -> FrameColumns.weight(weights, row) > 0)
                    .toList();
            if (classifies) {
                block.forEach(row -> classes.add(classOf(row.get(1))));
                requireFew(classes.size());
            }
            // Each class takes a double for each row of a block.
            int step = Math.max(1, 2 * BLOCK_ENTRIES / Math.max(1, classes.size()));
            for (int from = 0; from < block.size(); from += step) {
                add(block.subList(from, Math.min(block.size(), from + step)), features, sums);
            }
        }
        return sums.sums();
    }

    private void add(List<Row> rows, FittedFeatures features, RidgeAccumulator<Object> sums) {
        dev.gramian.machines.Dataset<Object> inputs = dev.gramian.machines.Dataset.of(features.inputs(rows, 0))
                .withWeights(rows.stream()
                        .mapToDouble(row -> FrameColumns.weight(weights, row))
                        .toArray());
        dev.gramian.machines.Dataset<Object> block = !classifies
                ? inputs.withTargets(rows.stream()
                        .mapToDouble(row -> FrameColumns.number(label, row.get(1)))
                        .toArray())
                : rows.get(0).get(1) instanceof String
                        ? inputs.withLabels(
                                rows.stream().map(row -> row.getString(1)).toList())
                        : inputs.withLabels(rows.stream()
                                .map(row -> (Integer) classOf(row.get(1)))
                                .toList());
        try {
            sums.add(block);
        } catch (TooLargeException e) {
            throw e;
        } catch (InvalidInputException e) {
            throw new InvalidInputException(
                    "The column '" + column.name + "' has a vector that the kernel doesn't take. " + e.getMessage(), e);
        }
    }

    private Object classOf(@Nullable Object cell) {
        if (cell instanceof String) {
            return cell;
        }
        if (cell == null) {
            throw FrameColumns.fault(label, "a null, where a class is needed");
        }
        double number = FrameColumns.number(label, cell);
        if (number != (int) number) {
            throw FrameColumns.fault(
                    label,
                    Numbers.exact(number)
                            + ", but a class is text or a 32-bit integer. For a quantity, use KernelRidgeRegression");
        }
        return (int) number;
    }
}
