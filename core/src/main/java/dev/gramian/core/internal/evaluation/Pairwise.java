package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** An evaluator that calls a function on one pair at a time, for kernels with no faster way to fill a block. */
public class Pairwise<T> implements Evaluator<T> {
    private final ToDoubleBiFunction<T, T> function;
    private final List<ToDoubleBiFunction<T, T>> partials;

    public Pairwise(ToDoubleBiFunction<T, T> function, List<ToDoubleBiFunction<T, T>> partials) {
        this.function = function;
        this.partials = List.copyOf(partials);
    }

    @Override
    public final double apply(T x, T z) {
        return function.applyAsDouble(x, z);
    }

    @Override
    public final int parameterCount() {
        return partials.size();
    }

    @Override
    public final Batch prepare(List<? extends T> inputs) {
        return new Prepared<>(this, List.<T>copyOf(inputs));
    }

    protected void fill(List<T> rows, List<T> columns, Tile out) {
        tabulate(function, rows, columns, out);
    }

    private static <T> void tabulate(ToDoubleBiFunction<T, T> function, List<T> rows, List<T> columns, Tile out) {
        for (int i = 0; i < out.height(); i++) {
            Parallel.checkInterrupt();
            T x = rows.get(i);
            double[] row = out.row(i);
            for (int j = 0; j < out.width(); j++) {
                row[j] = function.applyAsDouble(x, columns.get(j));
            }
        }
    }

    private record Prepared<T>(Pairwise<T> owner, List<T> inputs) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            owner.fill(inputs, inputsOf(columns), out);
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            Tile tile = workspace.borrow(weights);
            for (int p = 0; p < owner.partials.size(); p++) {
                tabulate(owner.partials.get(p), inputs, inputsOf(columns), tile);
                sums[offset + p] += weights.dot(tile);
            }
            workspace.release(1);
        }

        @SuppressWarnings("unchecked") // Both batches come from the same evaluator.
        private List<T> inputsOf(Batch columns) {
            return ((Prepared<T>) columns).inputs;
        }
    }
}
