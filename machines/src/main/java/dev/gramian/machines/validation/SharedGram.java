package dev.gramian.machines.validation;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Computes the costly core of some kernels once for a fold's rows, so that the candidates of a grid search can look it
 * up. The core of a radial kernel is the squared distance, that of a dot-product kernel is the inner product, and any
 * other kernel is its own core.
 */
final class SharedGram<T> {
    /** The share of the memory budget that the matrix may take. */
    private static final double ROOM = 1 / 3.0;

    private final List<T> rows;
    private final Execution execution;
    private final IdentityHashMap<Object, Integer> byIdentity = new IdentityHashMap<>();

    /** Models copy the arrays that they keep, so those are known by their content too. */
    private final Map<Object, Integer> byContent = new HashMap<>();

    private @Nullable Lookup last;

    SharedGram(List<T> rows, Execution execution) {
        this.rows = rows;
        this.execution = execution;
        for (int i = 0; i < rows.size(); i++) {
            byIdentity.put(rows.get(i), i);
            if (rows.get(i) instanceof double[] vector) {
                byContent.put(Values.key(vector), i);
            }
        }
    }

    /** Returns the same kernel, which now looks its core up if the matrix fits. */
    @SuppressWarnings("unchecked") // The copy has the same validity, and so the same class.
    <K extends ConditionalKernel<T>> K share(K kernel) {
        if (8.0 * rows.size() * rows.size() > ROOM * execution.memoryBudget()) {
            return kernel;
        }
        Node<T> node = Nodes.of(kernel);
        Inputs.check(node, rows);
        try {
            return (K) Nodes.wrap(node.computedBy(share(node.evaluator())));
        } catch (NumericalException overflow) {
            // The kernel may be finite where its core isn't, as a Gaussian is at an infinite distance.
            return kernel;
        }
    }

    private Evaluator<T> share(Evaluator<T> evaluator) {
        if (evaluator instanceof Transform<T> transform) {
            return new Transform<>(transform.function(), share(transform.operand()));
        }
        if (last == null || !last.core.equals(evaluator)) {
            last = null;
            last = new Lookup(evaluator, GramMatrices.full(new OpaqueNode<>("core", evaluator), rows, execution));
        }
        return last;
    }

    private int indexOf(T input) {
        Integer index = byIdentity.get(input);
        return index != null
                ? index
                : input instanceof double[] vector ? byContent.getOrDefault(Values.key(vector), -1) : -1;
    }

    private final class Lookup implements Evaluator<T> {
        private final Evaluator<T> core;
        private final double[][] matrix;

        Lookup(Evaluator<T> core, double[][] matrix) {
            this.core = core;
            this.matrix = matrix;
        }

        @Override
        public double apply(T x, T z) {
            int i = indexOf(x);
            int j = indexOf(z);
            return i < 0 || j < 0 ? core.apply(x, z) : matrix[i][j];
        }

        @Override
        public Batch prepare(List<? extends T> inputs) {
            int[] indices = inputs.stream().mapToInt(SharedGram.this::indexOf).toArray();
            return new Prepared(
                    matrix, indices, IntStream.of(indices).allMatch(index -> index >= 0), () -> core.prepare(inputs));
        }

        @Override
        public int parameterCount() {
            return core.parameterCount();
        }

        @Override
        public GramEstimate estimate(List<? extends T> points, double accuracy) {
            return core.estimate(points, accuracy);
        }
    }

    /** A learner that makes inputs of its own, which the fold doesn't have, gets them computed. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Prepared(double[][] matrix, int[] indices, boolean known, Supplier<Batch> direct) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared other = (Prepared) columns;
            if (!known || !other.known) {
                direct.get().fill(other.direct.get(), out, workspace);
                return;
            }
            for (int i = 0; i < out.height(); i++) {
                double[] source = matrix[indices[i]];
                double[] row = out.row(i);
                for (int j = 0; j < out.width(); j++) {
                    row[j] = source[other.indices[j]];
                }
            }
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            direct.get().addGradient(((Prepared) columns).direct.get(), weights, sums, offset, workspace);
        }
    }
}
