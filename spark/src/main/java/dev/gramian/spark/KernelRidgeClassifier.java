package dev.gramian.spark;

import dev.gramian.machines.Model;
import dev.gramian.machines.ridge.RidgeAccumulator;
import java.util.OptionalDouble;
import java.util.UUID;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/** Kernel ridge regression on each class's indicator, which predicts the class of the highest score. A class is text or a whole number. */
public final class KernelRidgeClassifier extends KernelRidge<KernelRidgeClassifier> {
    private static final long serialVersionUID = 1;

    /** Makes a stage with the default settings. */
    public KernelRidgeClassifier() {
        this("KernelRidgeClassifier_" + UUID.randomUUID());
    }

    /**
     * Makes a stage, as Spark does to copy or to load one.
     *
     * @param uid its identifier
     */
    public KernelRidgeClassifier(String uid) {
        super(uid);
        setDefault(rawPredictionCol(), "rawPrediction");
    }

    /** {@return the reader of a saved stage} */
    public static MLReader<KernelRidgeClassifier> read() {
        return new DefaultParamsReader<>();
    }

    /**
     * {@return a saved stage}
     *
     * @param path the folder that {@code save} wrote
     */
    public static KernelRidgeClassifier load(String path) {
        return read().load(path);
    }

    /** {@return the parameter that is the column of the classes' scores, or empty for none} */
    public final Param<String> rawPredictionCol() {
        return new Param<>(uid(), "rawPredictionCol", "the column of the classes' scores, or empty for none");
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
    public final KernelRidgeClassifier setRawPredictionCol(String value) {
        set(rawPredictionCol(), value);
        return this;
    }

    @Override
    boolean classifies() {
        return true;
    }

    @Override
    Model solve(RidgeAccumulator<Object> sums, OptionalDouble lambda, DataType label) {
        Class<?> type = label instanceof StringType ? String.class : Integer.class;
        return lambda.isPresent() ? sums.classifier(type, lambda.getAsDouble()) : sums.classifier(type);
    }

    @Override
    public StructType transformSchema(StructType schema) {
        StructType predicted = super.transformSchema(schema);
        return FrameColumns.append(
                predicted, DataTypes.createStructField(getRawPredictionCol(), SQLDataTypes.VectorType(), false));
    }
}
