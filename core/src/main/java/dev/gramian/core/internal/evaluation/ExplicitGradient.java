package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** An evaluator that takes its values from another, and its derivatives from formulas that are given for one pair. */
public final class ExplicitGradient<T> implements Evaluator<T> {
    private final Evaluator<T> values;
    private final Pairwise<T> derivatives;

    public ExplicitGradient(Evaluator<T> values, List<ToDoubleBiFunction<T, T>> partials) {
        this.values = values;
        this.derivatives = new Pairwise<>(values::apply, partials);
    }

    @Override
    public double apply(T x, T z) {
        return values.apply(x, z);
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return new Prepared(values.prepare(inputs), derivatives.prepare(inputs));
    }

    @Override
    public int parameterCount() {
        return derivatives.parameterCount();
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        return values.estimate(points, accuracy);
    }

    private record Prepared(Batch values, Batch derivatives) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            values.fill(((Prepared) columns).values, out, workspace);
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            derivatives.addGradient(((Prepared) columns).derivatives, weights, sums, offset, workspace);
        }
    }
}
