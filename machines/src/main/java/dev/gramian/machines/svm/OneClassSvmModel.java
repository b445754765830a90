package dev.gramian.machines.svm;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import java.util.List;

/**
 * A fitted {@link OneClassSvm}. A row's score is {@code Σβᵢk(xᵢ, x) + b}, which is negative outside the region of the
 * training rows. Its evidence is as an {@link SvmModel}'s.
 *
 * @param <T> the type of the inputs
 */
public final class OneClassSvmModel<T> implements Model {
    private final SingleFunction<T> fit;
    private final double tolerance;

    OneClassSvmModel(SingleFunction<T> fit, double tolerance) {
        this.fit = fit;
        this.tolerance = tolerance;
    }

    /** {@return the kernel} */
    public Kernel<T> kernel() {
        return (Kernel<T>) fit.function().kernel();
    }

    /** {@return the numbers of the training rows that are support vectors, in increasing order} */
    public int[] supportRows() {
        return fit.function().centreRows().clone();
    }

    /** {@return {@code βᵢ} for each of the {@link #supportRows}} */
    public double[] coefficients() {
        return fit.function().coefficients().values().clone();
    }

    /** {@return {@code b}, which is LIBSVM's {@code −ρ}} */
    public double intercept() {
        return fit.function().offsets()[0];
    }

    /** {@return the score below which a row is an outlier} It is 0 less the tolerance, so the boundary is inside. */
    public double threshold() {
        return -tolerance;
    }

    /**
     * {@return the score of one row} It runs on the calling thread and takes no lock.
     *
     * @param row the input
     */
    public double score(T row) {
        return fit.function().apply(row)[0];
    }

    /**
     * {@return the score of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    public double[] scoreAll(List<? extends T> rows) {
        return scoreAll(rows, Execution.defaults());
    }

    /**
     * {@return the score of each row}
     *
     * @param rows the inputs
     * @param execution how to run
     */
    public double[] scoreAll(List<? extends T> rows, Execution execution) {
        return fit.function().firstOutputs(rows, execution);
    }

    /**
     * {@return whether a row's score is below the {@link #threshold}}
     *
     * @param row the input
     */
    public boolean isOutlier(T row) {
        return score(row) < threshold();
    }

    @Override
    public InputSpace<T> inputSpace() {
        return fit.function().inputSpace();
    }

    @Override
    public Evidence evidence() {
        return fit.evidence();
    }

    @Override
    public String toString() {
        return "One-class SVM with " + kernel() + ": " + fit;
    }

    static {
        Kinds.register("oneClassSvm", OneClassSvmModel.class, part -> part.store(), OneClassSvmModel::restore);
    }

    private Archive store() {
        return fit.store().put("tolerance", tolerance);
    }

    private static <T> OneClassSvmModel<T> restore(Archive archive) {
        return new OneClassSvmModel<>(SingleFunction.<T>restore(archive), archive.number("tolerance"));
    }
}
