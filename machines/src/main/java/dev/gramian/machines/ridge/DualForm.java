package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.SymmetricSystem;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Kernel ridge regression in dual form: {@code α = (G + λI)⁻¹y}, with leave-one-out residuals {@code αᵢ / ((G +
 * λI)⁻¹)ᵢᵢ}.
 */
final class DualForm<T> implements RidgeForm<T> {
    private final Node<T> node;
    private final List<T> rows;
    private final double[][] targets;
    private final double[][] gram;

    DualForm(Node<T> node, List<T> rows, double[][] targets, Execution execution) {
        this.node = node;
        this.rows = rows;
        this.targets = targets;
        // The matrix and its factor are a triangle each.
        GramMatrices.requireRoom(rows.size(), rows.size(), 1, execution);
        Inputs.check(node, rows);
        gram = GramMatrices.triangle(node, rows, execution);
    }

    @Override
    public double unit() {
        return SymmetricSystem.meanDiagonal(gram);
    }

    @Override
    public SymmetricSystem solve(double lambda, Execution execution) {
        return SymmetricSystem.solve(gram, lambda, targets, execution);
    }

    @Override
    public double[][] leaveOneOut(SymmetricSystem system, int[] left, Execution execution) {
        double[] inverse = system.factor().inverseDiagonal(execution);
        return Arrays.stream(system.solutions())
                .map(alpha -> IntStream.of(left)
                        .mapToDouble(i -> alpha[i] / inverse[i])
                        .toArray())
                .toArray(double[][]::new);
    }

    @Override
    public KernelPredictor<T> predictor(double[][] coefficients, double[] offsets) {
        return DualExpansion.dense(node, rows, coefficients, offsets);
    }
}
