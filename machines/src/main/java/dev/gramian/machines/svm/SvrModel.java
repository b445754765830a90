package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Regressor;
import java.util.List;

/**
 * A fitted {@link Svr}, which predicts {@code Σβᵢk(xᵢ, x) + b}. Its evidence is as an {@link SvmModel}'s.
 *
 * @param <T> the type of the inputs
 */
public final class SvrModel<T> implements Regressor<T> {
    private final SingleFunction<T> fit;

    SvrModel(SingleFunction<T> fit) {
        this.fit = fit;
    }

    /** {@return the kernel} */
    public ConditionalKernel<T> kernel() {
        return fit.function().kernel();
    }

    /** {@return the numbers of the training rows that are support vectors, in increasing order} */
    public int[] supportRows() {
        return fit.function().centreRows().clone();
    }

    /** {@return {@code βᵢ} for each of the {@link #supportRows}} */
    public double[] coefficients() {
        return fit.function().coefficients().values().clone();
    }

    /** {@return {@code b}} */
    public double intercept() {
        return fit.function().offsets()[0];
    }

    @Override
    public double predict(T row) {
        return fit.function().apply(row)[0];
    }

    @Override
    public double[] predictAll(List<? extends T> rows, Execution execution) {
        return fit.function().firstOutputs(rows, execution);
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
        return "SVR with " + kernel() + ": " + fit;
    }

    static {
        Kinds.register("svr", SvrModel.class, part -> part.store(), SvrModel::restore);
    }

    private Archive store() {
        return fit.store();
    }

    private static <T> SvrModel<T> restore(Archive archive) {
        return new SvrModel<>(SingleFunction.<T>restore(archive));
    }
}
