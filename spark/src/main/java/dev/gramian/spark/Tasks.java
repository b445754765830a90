package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;

/** What the stages' tasks share: their threads, their blocks of rows, and how their results and errors reach the driver. */
final class Tasks {
    /** A task's results are merged in a tree of about this many branches at each level. */
    private static final double BRANCHES = 32;

    private Tasks() {}

    /** Returns the execution with the cores that Spark gave the running task. */
    @SuppressWarnings("deprecation") // Its successor is only in the newest Spark.
    static Execution execution() {
        return Execution.defaults().withThreads(Math.max(1, TaskContext.get().cpus()));
    }

    /** Returns the next rows, up to a number of them or of their vectors' stored entries. */
    static List<Row> block(Iterator<Row> rows, int mostRows, long mostEntries) {
        List<Row> block = new ArrayList<>();
        for (long entries = 0; block.size() < mostRows && entries < mostEntries && rows.hasNext(); ) {
            Row row = rows.next();
            for (int k = 0; k < row.size(); k++) {
                entries += row.get(k) instanceof Vector vector ? vector.numActives() : 1;
            }
            block.add(row);
        }
        return block;
    }

    /** Maps each partition to rows of a schema. Spark's encoder drops the columns' metadata, which later stages need. */
    static Dataset<Row> mapped(Dataset<?> rows, MapPartitionsFunction<Row, Row> work, StructType schema) {
        Dataset<Row> mapped = rows.toDF().mapPartitions(work, Encoders.row(schema));
        // Names may repeat after a join, so the columns go by their places.
        String[] places =
                IntStream.range(0, schema.size()).mapToObj(k -> "c" + k).toArray(String[]::new);
        return mapped.toDF(places)
                .select(IntStream.range(0, places.length)
                        .mapToObj(k -> functions
                                .col(places[k])
                                .as(schema.apply(k).name(), schema.apply(k).metadata()))
                        .toArray(Column[]::new));
    }

    /** Returns rows with more cells, which are computed a block at a time as the rows are wanted. */
    static Iterator<Row> extended(
            Iterator<Row> rows, int mostRows, long mostEntries, Function<List<Row>, List<List<Object>>> cells) {
        return new Iterator<>() {
            private Iterator<Row> ready = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                return ready.hasNext() || rows.hasNext();
            }

            @Override
            public Row next() {
                if (!ready.hasNext()) {
                    List<Row> block = block(rows, mostRows, mostEntries);
                    List<List<Object>> more = cells.apply(block);
                    ready = IntStream.range(0, block.size())
                            .mapToObj(i -> append(block.get(i), more.get(i)))
                            .iterator();
                }
                return ready.next();
            }
        };
    }

    private static Row append(Row row, List<Object> more) {
        Object[] cells = new Object[row.size() + more.size()];
        Arrays.setAll(cells, k -> k < row.size() ? row.get(k) : more.get(k - row.size()));
        return RowFactory.create(cells);
    }

    /**
     * Merges the partitions' results on the executors, so that only one reaches the driver. Each is a task's own result, so a task
     * that is run again counts once.
     */
    static <R> R merged(JavaRDD<R> results, R empty, org.apache.spark.api.java.function.Function2<R, R, R> merge) {
        int depth = 1 + (int) Math.max(1, Math.log(results.getNumPartitions()) / Math.log(BRANCHES));
        try {
            return results.treeAggregate(empty, merge, merge, depth, true);
        } catch (Exception failed) {
            // Scala throws its checked SparkException undeclared, with a page about the stage ahead of the cause.
            for (Throwable cause = failed; cause != null; cause = cause.getCause()) {
                if (cause instanceof InvalidInputException || cause instanceof NumericalException) {
                    throw (RuntimeException) cause;
                }
            }
            throw failed;
        }
    }
}
