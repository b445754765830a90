package dev.gramian.machines.gp;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.WorkspacePool;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The log marginal likelihood of a Gaussian process on centred targets, and its gradient by the kernel's
 * hyperparameters and the noise (Rasmussen and Williams, 2006, chapter 5).
 */
final class MarginalLikelihood<T> {
    private static final int TILE = 128;

    private final List<T> rows;
    private final double[] targets;
    private final Execution execution;
    private final WorkspacePool workspaces;

    // The last kernel's matrix, which serves again when only the noise moves.
    private @Nullable Node<T> cached;
    private double[][] gram = new double[0][];

    MarginalLikelihood(List<T> rows, double[] targets, Execution execution) {
        this.rows = rows;
        this.targets = targets;
        this.execution = execution;
        workspaces = new WorkspacePool(execution);
    }

    /** Returns {@code log p(y)} from {@code y'K⁻¹y} and {@code log det K}. */
    static double logDensity(double quadratic, double logDeterminant, int n) {
        return -0.5 * (quadratic + logDeterminant + n * StrictMath.log(2 * Math.PI));
    }

    private double[][] gram(Node<T> node) {
        if (node != cached) {
            cached = null;
            gram = new double[0][];
            gram = GramMatrices.triangle(node, rows, execution);
            cached = node;
        }
        return gram;
    }

    /**
     * Returns the log likelihood, or minus infinity if the matrix can't be factored.
     *
     * @param gradient unless it is empty, takes the derivative by each of the kernel's hyperparameters and then by the noise
     */
    double evaluate(Node<T> node, double noise, double[] gradient) {
        Optional<Cholesky> factor = Cholesky.factor(gram(node), noise, execution);
        if (factor.isEmpty()) {
            return Double.NEGATIVE_INFINITY;
        }
        double[] alpha = targets.clone();
        factor.get().solve(new double[][] {alpha}, execution);
        if (gradient.length > 0) {
            differentiate(node, alpha, factor.get().inverseColumns(execution), gradient);
        }
        return logDensity(Loops.dot(alpha, targets, alpha.length), factor.get().logDeterminant(), alpha.length);
    }

    /** The derivative is {@code ½ΣΣ(αα' − K⁻¹)ᵢⱼ·∂Kᵢⱼ}. Each tile of those weights is made, used and dropped. */
    private void differentiate(Node<T> node, double[] alpha, double[][] inverse, double[] gradient) {
        int n = alpha.length;
        List<Panel<T>> panels = Panel.blocks(node, rows, TILE, execution);
        double[][] sums = new double[panels.size()][gradient.length];
        workspaces.run(panels.size(), (task, workspace) -> {
            int strip = panels.size() - 1 - task;
            int top = strip * TILE;
            double[][] own = Arrays.copyOfRange(inverse, top, Math.min(n, top + TILE));
            for (int block = 0; block <= strip; block++) {
                double[][] others = Arrays.copyOfRange(inverse, block * TILE, Math.min(n, (block + 1) * TILE));
                double[] theirs = Arrays.copyOfRange(alpha, block * TILE, block * TILE + others.length);
                Tile weights = workspace.borrow(own.length, others.length);
                workspace.multiply(own, others, top, n, weights);
                // A tile below the diagonal stands for its mirror image too.
                double share = block == strip ? 0.5 : 1;
                for (int i = 0; i < own.length; i++) {
                    Loops.affine(weights.row(i), -share, 0, others.length);
                    Loops.addScaled(weights.row(i), share * alpha[top + i], theirs, others.length);
                    sums[strip][gradient.length - 1] += block == strip ? weights.row(i)[i] : 0;
                }
                if (gradient.length > 1) {
                    panels.get(strip).addGradient(panels.get(block), weights.rows(), sums[strip], workspace);
                }
                workspace.release(1);
            }
        });
        Arrays.fill(gradient, 0);
        for (double[] sum : sums) {
            Loops.addScaled(gradient, 1, sum, gradient.length);
        }
    }
}
