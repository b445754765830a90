package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/**
 * Scores a DataFrame with any of Gramian's models. It reads the model's columns by their names or, if {@link #featuresCol} is set
 * or the model has no names, one column of vectors. It works in blocks of rows, from one broadcast of the model.
 */
public final class GramianModel extends FittedStage<GramianModel> {
    private static final long serialVersionUID = 1;
    private static final int BLOCK_ROWS = 2048;
    private static final int BLOCK_ENTRIES = 1 << 20;

    /**
     * Makes a stage, as Spark does to copy or to load one.
     *
     * @param uid its identifier
     */
    public GramianModel(String uid) {
        super(uid);
        setDefault(featuresCol(), "");
        setDefault(predictionCol(), "prediction");
        setDefault(rawPredictionCol(), "rawPrediction");
        setDefault(probabilityCol(), "probability");
        setDefault(deviationCol(), "");
        setDefault(warningsCol(), "");
        setDefault(strict(), false);
    }

    /**
     * {@return the stage of a model}
     *
     * @param file any model that {@link ModelStore#defaults} can save
     * @throws InvalidInputException if some part of it exists only as code
     */
    public static GramianModel of(ModelFile file) {
        return new GramianModel("GramianModel_" + UUID.randomUUID()).holding(ShippedModel.of(file));
    }

    /**
     * {@return the stage of a model file, such as one from {@code gramian train -o}}
     *
     * @param file a file on the driver
     * @throws InvalidInputException if it can't be loaded
     */
    public static GramianModel of(Path file) {
        return of(ModelStore.defaults().load(file));
    }

    /** {@return the reader of a saved stage} */
    public static MLReader<GramianModel> read() {
        return reader();
    }

    /**
     * {@return a saved stage}
     *
     * @param path the folder that {@code save} wrote
     */
    public static GramianModel load(String path) {
        return read().load(path);
    }

    /** {@return the model, which {@link ModelStore#save(ModelFile, Path)} writes as a file that needs no Spark} */
    public ModelFile modelFile() {
        return shipped().file();
    }

    /** {@return the parameter that is the column of vectors, or empty to read the model's own columns} */
    public final Param<String> featuresCol() {
        return new Param<>(uid(), "featuresCol", "the column of vectors, or empty to read the model's own columns");
    }

    /** {@return the value of {@link #featuresCol}} */
    public final String getFeaturesCol() {
        return getOrDefault(featuresCol());
    }

    /**
     * {@return this stage, with {@link #featuresCol} set}
     *
     * @param value a column's name
     */
    public final GramianModel setFeaturesCol(String value) {
        set(featuresCol(), value);
        return this;
    }

    /** {@return the parameter that is the column of predictions} */
    public final Param<String> predictionCol() {
        return new Param<>(uid(), "predictionCol", "the column of predictions");
    }

    /** {@return the value of {@link #predictionCol}} */
    public final String getPredictionCol() {
        return getOrDefault(predictionCol());
    }

    /**
     * {@return this stage, with {@link #predictionCol} set}
     *
     * @param value a column's name
     */
    public final GramianModel setPredictionCol(String value) {
        set(predictionCol(), value);
        return this;
    }

    /** {@return the parameter that is the column of a classifier's scores, or empty for none} */
    public final Param<String> rawPredictionCol() {
        return new Param<>(uid(), "rawPredictionCol", "the column of a classifier's scores, or empty for none");
    }

    /** {@return the value of {@link #rawPredictionCol}} */
    public final String getRawPredictionCol() {
        return getOrDefault(rawPredictionCol());
    }

    /**
     * {@return this stage, with {@link #rawPredictionCol} set}
     *
     * @param value a column's name
     */
    public final GramianModel setRawPredictionCol(String value) {
        set(rawPredictionCol(), value);
        return this;
    }

    /** {@return the parameter that is the column of a classifier's probabilities, or empty for none} */
    public final Param<String> probabilityCol() {
        return new Param<>(uid(), "probabilityCol", "the column of a classifier's probabilities, or empty for none");
    }

    /** {@return the value of {@link #probabilityCol}} */
    public final String getProbabilityCol() {
        return getOrDefault(probabilityCol());
    }

    /**
     * {@return this stage, with {@link #probabilityCol} set}
     *
     * @param value a column's name
     */
    public final GramianModel setProbabilityCol(String value) {
        set(probabilityCol(), value);
        return this;
    }

    /** {@return the parameter that is the column of a Gaussian process's deviations, or empty for none} */
    public final Param<String> deviationCol() {
        return new Param<>(uid(), "deviationCol", "the column of a Gaussian process's deviations, or empty for none");
    }

    /** {@return the value of {@link #deviationCol}} */
    public final String getDeviationCol() {
        return getOrDefault(deviationCol());
    }

    /**
     * {@return this stage, with {@link #deviationCol} set}
     *
     * @param value a column's name
     */
    public final GramianModel setDeviationCol(String value) {
        set(deviationCol(), value);
        return this;
    }

    /** {@return the parameter that is the column that tells of missing values, unseen categories and far rows, or empty for none} */
    public final Param<String> warningsCol() {
        return new Param<>(
                uid(),
                "warningsCol",
                "the column that tells of missing values, unseen categories and far rows, or empty for none");
    }

    /** {@return the value of {@link #warningsCol}} */
    public final String getWarningsCol() {
        return getOrDefault(warningsCol());
    }

    /**
     * {@return this stage, with {@link #warningsCol} set}
     *
     * @param value a column's name
     */
    public final GramianModel setWarningsCol(String value) {
        set(warningsCol(), value);
        return this;
    }

    /** {@return the parameter that is whether a row with such a warning fails the job} */
    public final BooleanParam strict() {
        return new BooleanParam(uid(), "strict", "whether a row with such a warning fails the job");
    }

    /** {@return the value of {@link #strict}} */
    public final boolean getStrict() {
        return (boolean) getOrDefault(strict());
    }

    /**
     * {@return this stage, with {@link #strict} set}
     *
     * @param value by default false
     */
    public final GramianModel setStrict(boolean value) {
        set(strict(), value);
        return this;
    }

    private boolean readsNames() {
        return getFeaturesCol().isEmpty()
                && (modelFile().schema().isPresent() || modelFile().textColumn().isPresent());
    }

    private VectorColumn vectors(StructType schema) {
        return shipped().input(schema, getFeaturesCol().isEmpty() ? "features" : getFeaturesCol());
    }

    @Override
    public Dataset<Row> transform(Dataset<?> rows) {
        OutputColumns outputs = new OutputColumns(modelFile(), rows.schema(), this);
        String zone = rows.sparkSession().conf().get("spark.sql.session.timeZone");
        if (readsNames()
                && new NamedColumns(modelFile(), rows.schema()).hasInstants(rows.schema())
                && !ZoneId.of(zone, ZoneId.SHORT_IDS).normalized().equals(ZoneOffset.UTC)) {
            log().warn(
                            "Spark takes a time with no offset as {}, and Gramian's files take it as UTC. If the times had none, set spark.sql.session.timeZone to UTC.",
                            zone);
        }
        return Tasks.mapped(
                rows,
                readsNames()
                        ? byName(broadcast(rows), new NamedColumns(modelFile(), rows.schema()), outputs)
                        : byVector(broadcast(rows), vectors(rows.schema()), rows.schema(), outputs),
                outputs.schema());
    }

    private static MapPartitionsFunction<Row, Row> byName(
            Broadcast<ShippedModel> model, NamedColumns columns, OutputColumns outputs) {
        return partition -> {
            ModelFile file = model.value().file();
            Function<List<Object>, List<List<Object>>> cells = outputs.cells(file, Tasks.execution());
            int width = file.schema().stream()
                    .flatMap(schema -> schema.variables().stream())
                    .mapToInt(variable -> 1 + variable.levels().size())
                    .sum();
            return Tasks.extended(
                    partition,
                    Math.max(1, Math.min(BLOCK_ROWS, BLOCK_ENTRIES / Math.max(1, width))),
                    BLOCK_ENTRIES,
                    block -> {
                        List<Object> inputs = block.stream()
                                .map(row -> columns.input(file, row))
                                .toList();
                        try {
                            return cells.apply(inputs);
                        } catch (InvalidInputException e) {
                            if (String.valueOf(e.getMessage()).contains("NaN")) {
                                columns.requireKnown(inputs);
                            }
                            throw e;
                        }
                    });
        };
    }

    private static MapPartitionsFunction<Row, Row> byVector(
            Broadcast<ShippedModel> model, VectorColumn column, StructType schema, OutputColumns outputs) {
        int place = schema.fieldIndex(column.name);
        return partition -> {
            Function<List<Object>, List<List<Object>>> cells =
                    outputs.cells(model.value().file(), Tasks.execution());
            int size =
                    Math.max(1, Math.min(BLOCK_ROWS, BLOCK_ENTRIES / (column.sparse ? 1 : Math.max(1, column.length))));
            return Tasks.extended(partition, size, BLOCK_ENTRIES, block -> {
                List<Object> inputs =
                        block.stream().map(row -> column.input(row.get(place))).toList();
                try {
                    return cells.apply(inputs);
                } catch (InvalidInputException e) {
                    throw new InvalidInputException(
                            "The column '" + column.name + "' has a vector that the model doesn't take. "
                                    + e.getMessage(),
                            e);
                }
            });
        };
    }

    @Override
    public StructType transformSchema(StructType schema) {
        // Each of these refuses columns that don't fit.
        Objects.requireNonNull(readsNames() ? new NamedColumns(modelFile(), schema) : vectors(schema));
        return new OutputColumns(modelFile(), schema, this).schema();
    }
}
