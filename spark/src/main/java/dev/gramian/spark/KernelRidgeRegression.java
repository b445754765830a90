package dev.gramian.spark;

import dev.gramian.machines.Model;
import dev.gramian.machines.ridge.RidgeAccumulator;
import java.util.OptionalDouble;
import java.util.UUID;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.types.DataType;

/** Kernel ridge regression of a column of numbers. */
public final class KernelRidgeRegression extends KernelRidge<KernelRidgeRegression> {
    private static final long serialVersionUID = 1;

    /** Makes a stage with the default settings. */
    public KernelRidgeRegression() {
        this("KernelRidgeRegression_" + UUID.randomUUID());
    }

    /**
     * Makes a stage, as Spark does to copy or to load one.
     *
     * @param uid its identifier
     */
    public KernelRidgeRegression(String uid) {
        super(uid);
    }

    /** {@return the reader of a saved stage} */
    public static MLReader<KernelRidgeRegression> read() {
        return new DefaultParamsReader<>();
    }

    /**
     * {@return a saved stage}
     *
     * @param path the folder that {@code save} wrote
     */
    public static KernelRidgeRegression load(String path) {
        return read().load(path);
    }

    @Override
    boolean classifies() {
        return false;
    }

    @Override
    Model solve(RidgeAccumulator<Object> sums, OptionalDouble lambda, DataType label) {
        return lambda.isPresent() ? sums.regressor(lambda.getAsDouble()) : sums.regressor();
    }
}
