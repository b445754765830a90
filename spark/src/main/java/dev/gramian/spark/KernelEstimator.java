package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Suggestions;
import java.util.List;
import java.util.Locale;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.Model;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.LongParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.sql.types.StructType;

/**
 * A stage that approximates a kernel by explicit features of a column of vectors. The kernel must be proved.
 *
 * @param <S> the stage's own class
 * @param <M> the class of its fitted model
 */
public abstract class KernelEstimator<S extends KernelEstimator<S, M>, M extends Model<M>> extends Estimator<M>
        implements DefaultParamsWritable {
    private static final long serialVersionUID = 1;
    private static final List<String> APPROXIMATIONS = List.of("nystroem", "fourier", "fastfood");

    /** Nyström's factor is a triangle, which the driver holds as such, as a Gram matrix, and three times over as a file. */
    private static final double FACTOR_COPIES = 2.5;

    /** Longer vectors are sparse, and their coordinates have no names. */
    private static final int MOST_NAMED = 100_000;

    /** The stage's identifier. */
    private final String uid;

    KernelEstimator(String uid) {
        this.uid = uid;
        setDefault(kernel(), "gaussian");
        setDefault(approximation(), "nystroem");
        setDefault(numFeatures(), 1000);
        setDefault(seed(), 0L);
        setDefault(standardization(), false);
    }

    @Override
    public final String uid() {
        return uid;
    }

    @SuppressWarnings("unchecked") // Each stage names its own class.
    final S self() {
        return (S) this;
    }

    @Override
    public final S copy(ParamMap extra) {
        return defaultCopy(extra);
    }

    /** {@return the parameter that is the kernel's expression} */
    public final Param<String> kernel() {
        return new Param<>(uid(), "kernel", "the kernel's expression");
    }

    /** {@return the value of {@link #kernel}} */
    public final String getKernel() {
        return getOrDefault(kernel());
    }

    /**
     * {@return this stage, with {@link #kernel} set}
     *
     * @param value such as {@code matern(nu=2.5, sigma=3)}; by default {@code gaussian}, at the median distance
     */
    public final S setKernel(String value) {
        set(kernel(), value);
        return self();
    }

    /** {@return the parameter that is how the kernel is approximated} */
    public final Param<String> approximation() {
        return new Param<>(uid(), "approximation", "how the kernel is approximated");
    }

    /** {@return the value of {@link #approximation}} */
    public final String getApproximation() {
        return getOrDefault(approximation());
    }

    /**
     * {@return this stage, with {@link #approximation} set}
     *
     * @param value {@code nystroem}, the default, {@code fourier} or {@code fastfood}
     */
    public final S setApproximation(String value) {
        set(approximation(), value);
        return self();
    }

    /** {@return the parameter that is the number of features} */
    public final IntParam numFeatures() {
        return new IntParam(uid(), "numFeatures", "the number of features", ParamValidators.gt(0));
    }

    /** {@return the value of {@link #numFeatures}} */
    public final int getNumFeatures() {
        return (int) getOrDefault(numFeatures());
    }

    /**
     * {@return this stage, with {@link #numFeatures} set}
     *
     * @param value at least 1, and by default 1000
     */
    public final S setNumFeatures(int value) {
        set(numFeatures(), value);
        return self();
    }

    /** {@return the parameter that is the seed of the landmarks or the frequencies} */
    public final LongParam seed() {
        return new LongParam(uid(), "seed", "the seed of the landmarks or the frequencies");
    }

    /** {@return the value of {@link #seed}} */
    public final long getSeed() {
        return (long) getOrDefault(seed());
    }

    /**
     * {@return this stage, with {@link #seed} set}
     *
     * @param value by default 0
     */
    public final S setSeed(long value) {
        set(seed(), value);
        return self();
    }

    /** {@return the parameter that is whether each coordinate is standardised first} */
    public final BooleanParam standardization() {
        return new BooleanParam(uid(), "standardization", "whether each coordinate is standardised first");
    }

    /** {@return the value of {@link #standardization}} */
    public final boolean getStandardization() {
        return (boolean) getOrDefault(standardization());
    }

    /**
     * {@return this stage, with {@link #standardization} set}
     *
     * @param value by default false. The means and deviations are those of a sample
     */
    public final S setStandardization(boolean value) {
        set(standardization(), value);
        return self();
    }

    final FittedFeatures.Settings settings() {
        String approximation = getApproximation().toLowerCase(Locale.ROOT);
        if (!APPROXIMATIONS.contains(approximation)) {
            throw new InvalidInputException("The stage's approximation can't be '" + getApproximation() + "'. "
                    + Suggestions.offer(approximation, APPROXIMATIONS));
        }
        return new FittedFeatures.Settings(
                getKernel(), approximation, getNumFeatures(), getSeed(), getStandardization());
    }

    /** Returns how many times N² doubles the driver needs besides the map, for N features. */
    abstract double squaresHeld();

    /** Refuses what can be refused before any job starts, and returns the column. */
    final VectorColumn check(StructType schema, String name) {
        FittedFeatures.Settings settings = settings();
        VectorColumn column = VectorColumn.of(schema, name);
        double squares = squaresHeld() + (settings.approximation().equals("nystroem") ? FACTOR_COPIES : 0);
        double bytes = squares * settings.count() * settings.count() * Double.BYTES;
        if (bytes > Execution.defaults().memoryBudget()) {
            throw new TooLargeException("numFeatures of " + Numbers.count(settings.count()) + " needs "
                    + Numbers.bytes(bytes) + " on the driver, which can spare "
                    + Numbers.bytes((double) Execution.defaults().memoryBudget())
                    + ". Lower numFeatures, or raise spark.driver.memory.");
        }
        ProvedKernels.requireProvable(
                settings.kernel(),
                column.length == VectorColumn.ANY || column.length > MOST_NAMED ? List.of() : column.names(schema));
        return column;
    }
}
