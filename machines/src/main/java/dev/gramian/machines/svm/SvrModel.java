package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.smo.Solution;
import java.util.List;

/**
 * A fitted {@link Svr}, which predicts {@code Σβᵢk(xᵢ, x) + b}. Its evidence is as an {@link SvmModel}'s.
 *
 * @param <T> the type of the inputs
 */
public final class SvrModel<T> extends SingleFunctionModel<T> implements Regressor<T> {

    SvrModel(Node<T> node, List<T> rows, Solution solution) {
        super(node, rows, solution);
    }

    private SvrModel(Archive archive) {
        super(archive);
    }

    /** {@return the kernel} */
    public ConditionalKernel<T> kernel() {
        return function.kernel();
    }

    @Override
    public double predict(T row) {
        return function.apply(row)[0];
    }

    @Override
    public double[] predictAll(List<? extends T> rows, Execution execution) {
        return function.firstOutputs(rows, execution);
    }

    @Override
    public String toString() {
        return describe("SVR");
    }

    static {
        Kinds.register("svr", SvrModel.class, part -> part.store(), archive -> new SvrModel<>(archive));
    }
}
