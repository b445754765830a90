package dev.gramian.spark;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.ridge.RidgeAccumulator;
import dev.gramian.machines.ridge.RidgeSums;
import java.util.OptionalDouble;
import org.apache.spark.SparkContext;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/**
 * Ridge regression on a kernel's approximate features. A first pass samples the vectors, and a second adds up the sums that the
 * driver solves. No other rows reach the driver.
 *
 * @param <S> the stage's own class
 */
public abstract class KernelRidge<S extends KernelRidge<S>> extends KernelEstimator<S, GramianModel> {
    private static final long serialVersionUID = 1;

    /** The sums as they arrive, as they are read and as they are merged, and then their total and its factor. */
    private static final double SQUARES = 4;

    /** A task also holds the map twice, and a block's own sums. */
    private static final double SQUARES_IN_A_TASK = 6;

    /** A model that leaves more than this share of the targets' variance has learned next to nothing. */
    private static final double USELESS = 0.999;

    KernelRidge(String uid) {
        super(uid);
        setDefault(featuresCol(), "features");
        setDefault(labelCol(), "label");
        setDefault(weightCol(), "");
        setDefault(predictionCol(), "prediction");
    }

    /** {@return the parameter that is the column of vectors} */
    public final Param<String> featuresCol() {
        return new Param<>(uid(), "featuresCol", "the column of vectors");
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
    public final S setFeaturesCol(String value) {
        set(featuresCol(), value);
        return self();
    }

    /** {@return the parameter that is the column to predict} */
    public final Param<String> labelCol() {
        return new Param<>(uid(), "labelCol", "the column to predict");
    }

    /** {@return the value of {@link #labelCol}} */
    public final String getLabelCol() {
        return getOrDefault(labelCol());
    }

    /**
     * {@return this stage, with {@link #labelCol} set}
     *
     * @param value a column's name
     */
    public final S setLabelCol(String value) {
        set(labelCol(), value);
        return self();
    }

    /** {@return the parameter that is the column of the rows' weights, or empty for none} */
    public final Param<String> weightCol() {
        return new Param<>(uid(), "weightCol", "the column of the rows' weights, or empty for none");
    }

    /** {@return the value of {@link #weightCol}} */
    public final String getWeightCol() {
        return getOrDefault(weightCol());
    }

    /**
     * {@return this stage, with {@link #weightCol} set}
     *
     * @param value a column's name
     */
    public final S setWeightCol(String value) {
        set(weightCol(), value);
        return self();
    }

    /** {@return the parameter that is the column that the model adds} */
    public final Param<String> predictionCol() {
        return new Param<>(uid(), "predictionCol", "the column that the model adds");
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
    public final S setPredictionCol(String value) {
        set(predictionCol(), value);
        return self();
    }

    /** {@return the parameter that is the penalty on the sum of the squared errors, which is chosen by held-out error unless it is set} */
    public final DoubleParam regParam() {
        return new DoubleParam(
                uid(),
                "regParam",
                "the penalty on the sum of the squared errors, which is chosen by held-out error unless it is set",
                ParamValidators.inRange(0, Double.MAX_VALUE));
    }

    /** {@return the value of {@link #regParam}} */
    public final double getRegParam() {
        return (double) getOrDefault(regParam());
    }

    /**
     * {@return this stage, with {@link #regParam} set}
     *
     * @param value λ, which is at least 0. MLlib's linear models put theirs on the mean, so this is theirs times the rows
     */
    public final S setRegParam(double value) {
        set(regParam(), value);
        return self();
    }

    @Override
    final double squaresHeld() {
        return SQUARES;
    }

    abstract boolean classifies();

    /** Solves the sums. The label's type is that of its column. */
    abstract dev.gramian.machines.Model solve(RidgeAccumulator<Object> sums, OptionalDouble lambda, DataType label);

    @Override
    public final GramianModel fit(Dataset<?> rows) {
        transformSchema(rows.schema());
        requireRoom(rows.sparkSession().sparkContext());
        OptionalDouble lambda = isDefined(regParam()) ? OptionalDouble.of(getRegParam()) : OptionalDouble.empty();
        FittedFeatures features =
                FittedFeatures.fit(settings(), rows, VectorColumn.of(rows.schema(), getFeaturesCol()), getWeightCol());
        RidgeSums sums =
                new SumsPass(features.column(), getLabelCol(), getWeightCol(), classifies()).run(rows, features);
        if (classifies() && sums.targetCount() < 2) {
            throw FrameColumns.fault(getLabelCol(), "only one class");
        }
        dev.gramian.machines.Model model = solve(
                RidgeAccumulator.of(features.map()).merge(sums),
                lambda,
                rows.schema().apply(getLabelCol()).dataType());
        if (!model.evidence().converged() || model.evidence().jitter() > 0) {
            log().warn("The sums are nearly singular, so the fit may be poor: {}. Raise regParam.", model.evidence());
        }
        if (model.evidence().objective().orElse(0) > USELESS) {
            log().warn(
                            "The model does no better than a constant on '{}'. Try setStandardization, another kernel, or a regParam of your own.",
                            getLabelCol());
        }
        ModelFile file = rows.schema().apply(getLabelCol()).dataType() instanceof StringType
                ? ShippedModel.withTextClasses(features.file(model))
                : features.file(model);
        GramianModel fitted =
                new GramianModel(uid()).holding(ShippedModel.of(file)).setParent(this);
        return copyValues(fitted.setFeaturesCol(getFeaturesCol()), ParamMap.empty());
    }

    private void requireRoom(SparkContext spark) {
        double square = (double) getNumFeatures() * getNumFeatures() * Double.BYTES;
        long result = spark.getConf().getSizeAsBytes("spark.driver.maxResultSize", "1g");
        if (result > 0 && 1.01 * square > result) {
            throw new TooLargeException("numFeatures of " + Numbers.count(getNumFeatures()) + " gives sums of "
                    + Numbers.bytes(square) + ". Lower it, or raise spark.driver.maxResultSize.");
        }
        double tasks = Math.max(
                1,
                Math.floor(spark.getConf().getDouble("spark.executor.cores", 1)
                        / spark.getConf().getDouble("spark.task.cpus", 1)));
        if (!spark.isLocal() && tasks * SQUARES_IN_A_TASK * square > spark.executorMemory() * (double) (1 << 20)) {
            throw new TooLargeException("numFeatures of " + Numbers.count(getNumFeatures()) + " needs "
                    + Numbers.bytes(SQUARES_IN_A_TASK * square)
                    + " for each task. Lower it, or raise spark.executor.memory or spark.task.cpus.");
        }
    }

    @Override
    public StructType transformSchema(StructType schema) {
        check(schema, getFeaturesCol());
        DataType label = FrameColumns.require(
                        schema,
                        getLabelCol(),
                        type -> type instanceof NumericType || (classifies() && type instanceof StringType),
                        classifies() ? "whole numbers or text" : "numbers")
                .dataType();
        if (!getWeightCol().isEmpty()) {
            FrameColumns.requireNumbers(schema, getWeightCol());
        }
        return FrameColumns.append(
                schema,
                DataTypes.createStructField(
                        getPredictionCol(),
                        label instanceof StringType ? DataTypes.StringType : DataTypes.DoubleType,
                        false));
    }
}
