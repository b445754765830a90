package dev.gramian.spark;

import dev.gramian.core.execution.Execution;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** A fitted {@link KernelFeatures}. */
public final class KernelFeaturesModel extends FittedStage<KernelFeaturesModel> {
    private static final long serialVersionUID = 1;

    /** A block's features take this many doubles at most. */
    private static final int BLOCK_ENTRIES = 1 << 20;

    /**
     * Makes a stage, as Spark does to copy or to load one.
     *
     * @param uid its identifier
     */
    public KernelFeaturesModel(String uid) {
        super(uid);
        setDefault(inputCol(), "features");
        setDefault(outputCol(), "kernelFeatures");
    }

    /** {@return the reader of a saved stage} */
    public static MLReader<KernelFeaturesModel> read() {
        return reader();
    }

    /**
     * {@return a saved stage}
     *
     * @param path the folder that {@code save} wrote
     */
    public static KernelFeaturesModel load(String path) {
        return read().load(path);
    }

    /** {@return the parameter that is the column of vectors} */
    public final Param<String> inputCol() {
        return new Param<>(uid(), "inputCol", "the column of vectors");
    }

    /** {@return the value of {@link #inputCol}} */
    public final String getInputCol() {
        return getOrDefault(inputCol());
    }

    /**
     * {@return this stage, with {@link #inputCol} set}
     *
     * @param value a column's name
     */
    public final KernelFeaturesModel setInputCol(String value) {
        set(inputCol(), value);
        return this;
    }

    /** {@return the parameter that is the column of features that is added} */
    public final Param<String> outputCol() {
        return new Param<>(uid(), "outputCol", "the column of features that is added");
    }

    /** {@return the value of {@link #outputCol}} */
    public final String getOutputCol() {
        return getOrDefault(outputCol());
    }

    /**
     * {@return this stage, with {@link #outputCol} set}
     *
     * @param value a column's name
     */
    public final KernelFeaturesModel setOutputCol(String value) {
        set(outputCol(), value);
        return this;
    }

    @Override
    public Dataset<Row> transform(Dataset<?> rows) {
        StructType schema = transformSchema(rows.schema());
        VectorColumn column = shipped().input(rows.schema(), getInputCol());
        int place = rows.schema().fieldIndex(column.name);
        Broadcast<ShippedModel> model = broadcast(rows);
        MapPartitionsFunction<Row, Row> work = partition -> {
            FittedFeatures features = FittedFeatures.of(model.value(), column);
            Execution execution = Tasks.execution();
            return Tasks.extended(
                    partition,
                    Math.max(
                            1, BLOCK_ENTRIES / Math.max(features.map().dimension(), column.sparse ? 1 : column.length)),
                    BLOCK_ENTRIES,
                    block -> Stream.of(features.map().applyAll(features.inputs(block, place), execution))
                            .map(values -> List.<Object>of(Vectors.dense(values)))
                            .toList());
        };
        return Tasks.mapped(rows, work, schema);
    }

    @Override
    public StructType transformSchema(StructType schema) {
        int count = FittedFeatures.of(shipped(), shipped().input(schema, getInputCol()))
                .map()
                .dimension();
        return FrameColumns.append(schema, new AttributeGroup(getOutputCol(), count).toStructField());
    }
}
