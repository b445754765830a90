package dev.gramian.machines.svm;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.internal.smo.Solution;
import java.util.List;

/**
 * A fitted {@link OneClassSvm}. A row's score is {@code Σβᵢk(xᵢ, x) + b}, which is negative outside the region of the
 * training rows. Its evidence is as an {@link SvmModel}'s.
 *
 * @param <T> the type of the inputs
 */
public final class OneClassSvmModel<T> extends SingleFunctionModel<T> {

    private final double tolerance;

    OneClassSvmModel(Node<T> node, List<T> rows, Solution solution, double tolerance) {
        super(node, rows, solution);
        this.tolerance = tolerance;
    }

    private OneClassSvmModel(Archive archive) {
        super(archive);
        tolerance = archive.number("tolerance");
    }

    /** {@return the kernel} */
    public Kernel<T> kernel() {
        return (Kernel<T>) function.kernel();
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
        return function.apply(row)[0];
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
        return function.firstOutputs(rows, execution);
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
    public String toString() {
        return describe("One-class SVM");
    }

    static {
        Kinds.register(
                "oneClassSvm",
                OneClassSvmModel.class,
                part -> part.store().put("tolerance", part.tolerance),
                archive -> new OneClassSvmModel<>(archive));
    }
}
