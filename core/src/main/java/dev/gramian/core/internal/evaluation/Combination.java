package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * The base of the evaluators that combine several kernels entry by entry, such as a sum or a product. It computes a
 * tile at a time, and applies the chain rule for gradients.
 */
public abstract class Combination<T> implements Evaluator<T> {
    private final List<Evaluator<T>> operands;
    private final int parameterCount;

    protected Combination(List<Evaluator<T>> operands) {
        this.operands = List.copyOf(operands);
        this.parameterCount =
                operands.stream().mapToInt(Evaluator::parameterCount).sum();
    }

    /** Fills a tile with the values of one operand. */
    @FunctionalInterface
    protected interface Operands {
        void fill(int operand, Tile out);
    }

    protected final List<Evaluator<T>> operands() {
        return operands;
    }

    protected abstract void combine(Operands values, Tile out, Workspace workspace);

    /** Multiplies each weight by the derivative of the combination with respect to one operand's value. */
    protected abstract void weigh(int operand, Operands values, Tile weights, Workspace workspace);

    @Override
    public final int parameterCount() {
        return parameterCount;
    }

    @Override
    public final Batch prepare(List<? extends T> inputs) {
        List<Batch> batches = new ArrayList<>(operands.size());
        for (Evaluator<T> operand : operands) {
            batches.add(operand.prepare(inputs));
        }
        return new Prepared(this, batches);
    }

    private record Prepared(Combination<?> owner, List<Batch> batches) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            owner.combine(against(columns, workspace), out, workspace);
        }

        @Override
        public Batch packed(Packing packing) {
            return new Prepared(
                    owner, batches.stream().map(batch -> batch.packed(packing)).toList());
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            Tile passed = workspace.borrow(weights);
            int at = offset;
            for (int k = 0; k < batches.size(); k++) {
                int count = owner.operands.get(k).parameterCount();
                if (count > 0) {
                    passed.copyFrom(weights);
                    owner.weigh(k, against(columns, workspace), passed, workspace);
                    batches.get(k).addGradient(((Prepared) columns).batches.get(k), passed, sums, at, workspace);
                    at += count;
                }
            }
            workspace.release(1);
        }

        private Operands against(Batch columns, Workspace workspace) {
            return (k, out) -> batches.get(k).fill(((Prepared) columns).batches.get(k), out, workspace);
        }
    }
}
