package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.smo.Solution;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A fitted {@link Svr}, which predicts {@code Σβᵢk(xᵢ, x) + b}. Its evidence is as an {@link SvmModel}'s.
 *
 * @param <T> the type of the inputs
 */
public final class SvrModel<T> extends SingleFunctionModel<T> implements Regressor<T> {

    private final OptionalDouble cost;
    private final OptionalDouble epsilon;

    SvrModel(Node<T> node, List<T> rows, Solution solution, double cost, double epsilon) {
        super(node, rows, solution);
        this.cost = OptionalDouble.of(cost);
        this.epsilon = OptionalDouble.of(epsilon);
    }

    private SvrModel(Archive archive) {
        super(archive);
        cost = archive.has("cost") ? OptionalDouble.of(archive.number("cost")) : OptionalDouble.empty();
        epsilon = archive.has("epsilon") ? OptionalDouble.of(archive.number("epsilon")) : OptionalDouble.empty();
    }

    /** {@return the cost, as given or chosen} A model that an earlier release saved doesn't say. */
    public OptionalDouble cost() {
        return cost;
    }

    /** {@return {@code ε}, as given or chosen} A model that an earlier release saved doesn't say. */
    public OptionalDouble epsilon() {
        return epsilon;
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
        Kinds.register("svr", SvrModel.class, part -> part.withSettings(), archive -> new SvrModel<>(archive));
    }

    private Archive withSettings() {
        Archive archive = store();
        cost.ifPresent(value -> archive.put("cost", value));
        epsilon.ifPresent(value -> archive.put("epsilon", value));
        return archive;
    }
}
