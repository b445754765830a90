package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import java.util.UUID;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * Adds a column of features whose inner products approximate a kernel, so that MLlib's linear learners become kernel machines.
 * It is fitted, as {@code StandardScaler} is, because landmarks and a median distance come from the rows.
 */
public final class KernelFeatures extends KernelEstimator<KernelFeatures, KernelFeaturesModel> {
    private static final long serialVersionUID = 1;

    /** Makes a stage with the default settings. */
    public KernelFeatures() {
        this("KernelFeatures_" + UUID.randomUUID());
    }

    /**
     * Makes a stage, as Spark does to copy or to load one.
     *
     * @param uid its identifier
     */
    public KernelFeatures(String uid) {
        super(uid);
        setDefault(inputCol(), "features");
        setDefault(outputCol(), "kernelFeatures");
    }

    /** {@return the reader of a saved stage} */
    public static MLReader<KernelFeatures> read() {
        return new DefaultParamsReader<>();
    }

    /**
     * {@return a saved stage}
     *
     * @param path the folder that {@code save} wrote
     */
    public static KernelFeatures load(String path) {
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
    public final KernelFeatures setInputCol(String value) {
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
    public final KernelFeatures setOutputCol(String value) {
        set(outputCol(), value);
        return this;
    }

    @Override
    double squaresHeld() {
        return 0;
    }

    @Override
    public KernelFeaturesModel fit(Dataset<?> rows) {
        transformSchema(rows.schema());
        FittedFeatures features =
                FittedFeatures.fit(settings(), rows, VectorColumn.of(rows.schema(), getInputCol()), "");
        return copyValues(
                new KernelFeaturesModel(uid()).holding(features.shipped()).setParent(this), ParamMap.empty());
    }

    /**
     * {@return some rows with their features, for a map that needs no fitting} That is Fourier or Fastfood features of a kernel
     * with all its lengths given, and no standardisation.
     *
     * @param rows rows with the input column
     * @throws InvalidInputException if the map depends on the rows, so that other rows would get other features
     */
    public Dataset<Row> transform(Dataset<?> rows) {
        if (FittedFeatures.dependsOnRows(settings())) {
            throw new InvalidInputException(
                    "These features depend on the rows. Call fit on the training rows, and transform with the model that it returns.");
        }
        return fit(rows).transform(rows);
    }

    @Override
    public StructType transformSchema(StructType schema) {
        check(schema, getInputCol());
        return FrameColumns.append(
                schema, DataTypes.createStructField(getOutputCol(), SQLDataTypes.VectorType(), false));
    }
}
