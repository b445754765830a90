package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;

/**
 * Another evaluator, of whose hyperparameters only some are shown, in a given order.
 *
 * @param shown the operand's number for each of them
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed once it is made, and equal only if it is the same.
public record ParameterSelection<T>(Evaluator<T> operand, int[] shown) implements Evaluator<T> {
    private static final int[] NONE = {};

    /** Hides them all. */
    public static <T> Evaluator<T> frozen(Evaluator<T> operand) {
        return new ParameterSelection<>(operand, NONE);
    }

    @Override
    public double apply(T x, T z) {
        return operand.apply(x, z);
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return new Prepared(this, operand.prepare(inputs));
    }

    @Override
    public int parameterCount() {
        return shown.length;
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        return operand.estimate(points, accuracy);
    }

    private record Prepared(ParameterSelection<?> owner, Batch inner) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            inner.fill(((Prepared) columns).inner, out, workspace);
        }

        @Override
        public Batch packed(Packing packing) {
            return new Prepared(owner, inner.packed(packing));
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            int[] shown = owner.shown;
            if (shown.length == 0) {
                return;
            }
            double[] all = new double[owner.operand.parameterCount()];
            Arrays.fill(all, UNWANTED);
            for (int p = 0; p < shown.length; p++) {
                all[shown[p]] = sums[offset + p];
            }
            inner.addGradient(((Prepared) columns).inner, weights, all, 0, workspace);
            for (int p = 0; p < shown.length; p++) {
                sums[offset + p] = all[shown[p]];
            }
        }
    }
}
