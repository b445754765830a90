package dev.gramian.machines.internal.linear;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The gradient that likelihoods of a kernel share: {@code ½ΣΣ Wᵢⱼ·∂Kᵢⱼ} for symmetric weights {@code W = UV' − c·A⁻¹}. Each tile of
 * the weights is made, used and dropped.
 */
public final class TraceGradient {
    private static final int TILE = 128;

    private TraceGradient() {}

    /**
     * Adds the derivative by each of the kernel's hyperparameters to the start of an array, and returns half of the diagonal of {@code W}.
     *
     * @param left the columns of {@code U}
     * @param right those of {@code V}
     * @param factor that of {@code A}
     * @param gradient has {@link Batch#UNWANTED} where no derivative is needed
     */
    public static <T> double[] add(
            Node<T> node,
            List<T> rows,
            double[][] left,
            double[][] right,
            double c,
            Cholesky factor,
            double[] gradient,
            Execution execution) {
        int n = rows.size();
        int count = node.evaluator().parameterCount();
        boolean wanted = IntStream.range(0, count).anyMatch(p -> !Double.isNaN(gradient[p]));
        double[] diagonal = new double[n];
        if (!wanted) {
            double[] inverse = factor.inverseDiagonal(execution);
            Arrays.setAll(
                    diagonal,
                    i -> (IntStream.range(0, left.length)
                                            .mapToDouble(r -> left[r][i] * right[r][i])
                                            .sum()
                                    - c * inverse[i])
                            / 2);
            return diagonal;
        }
        double[][] inverse = factor.inverseColumns(execution);
        List<Panel<T>> panels = Panel.blocks(node, rows, TILE, execution);
        double[][] sums = new double[panels.size()][count];
        Parallel.run(execution, panels.size(), (task, workspace) -> {
            int strip = panels.size() - 1 - task;
            int top = strip * TILE;
            Loops.addScaled(sums[strip], 0, gradient, count);
            double[][] own = Arrays.copyOfRange(inverse, top, Math.min(n, top + TILE));
            double[] factors = new double[left.length];
            for (int block = 0; block <= strip; block++) {
                int from = block * TILE;
                double[][] others = Arrays.copyOfRange(inverse, from, Math.min(n, from + TILE));
                double[][] theirs = Stream.of(right)
                        .map(column -> Arrays.copyOfRange(column, from, from + others.length))
                        .toArray(double[][]::new);
                Tile weights = workspace.borrow(own.length, others.length);
                workspace.multiply(own, others, top, n, weights);
                // A tile below the diagonal stands for its mirror image too.
                double share = block == strip ? 0.5 : 1;
                for (int i = 0; i < own.length; i++) {
                    for (int r = 0; r < factors.length; r++) {
                        factors[r] = share * left[r][top + i];
                    }
                    Loops.affine(weights.row(i), -share * c, 0, others.length);
                    Loops.addCombination(weights.row(i), factors, theirs, factors.length, others.length);
                    diagonal[top + i] = block == strip ? weights.row(i)[i] : 0;
                }
                panels.get(strip).addGradient(panels.get(block), weights.rows(), sums[strip], workspace);
                workspace.release(1);
            }
        });
        Stream.of(sums).forEach(sum -> Loops.addScaled(gradient, 1, sum, count));
        return diagonal;
    }
}
