package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.numerics.LinearSolver;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.linear.NormalEquations;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import java.util.Arrays;
import java.util.List;

/**
 * {@code w = (X'X + λI)⁻¹X'y}, with leave-one-out residuals {@code (yᵢ − ⟨w, xᵢ⟩) / (1 − hᵢ)} for the leverages
 * {@code hᵢ}. The rows' features stream through in blocks, so {@code X} is never held whole.
 */
final class PrimalForm<T> implements RidgeForm<T> {
    private static final int TILE = GramMatrices.TILE;

    private final FeatureMap<T> map;
    private final List<T> rows;
    private final double[] roots;
    private final double[][] targets;
    private final int dimension;
    private final NormalEquations equations;
    private final Execution execution;

    PrimalForm(FeatureMap<T> map, List<T> rows, double[] roots, double[][] targets, Execution execution) {
        this.map = map;
        this.roots = roots;
        this.rows = rows;
        this.targets = targets;
        this.execution = execution;
        dimension = map.dimension();
        equations = NormalEquations.quickly(map, rows, row -> roots[row], targets, execution);
    }

    @Override
    public double unit() {
        return SymmetricTiles.of(equations.triangle()).unit() * Math.max(1, dimension) / rows.size();
    }

    @Override
    public TrialCost trialCost() {
        return TrialCost.CHEAP;
    }

    @Override
    public SymmetricSystem solve(double lambda, int count, double tolerance) {
        try (Arena arena = Arena.forOrder(dimension, execution)) {
            LinearSolver solver = new LinearSolver(arena, SymmetricTiles.of(equations.triangle()));
            return SymmetricSystem.solve(
                    solver,
                    lambda,
                    Arrays.copyOf(equations.withTargets(), count),
                    tolerance,
                    LinearSolver.Need.SOLUTIONS);
        }
    }

    @Override
    public double[][] leaveOneOut(double lambda, int[] left, double tolerance) {
        SymmetricSystem.Factored solved = SymmetricSystem.factor(
                SymmetricTiles.of(equations.triangle()), lambda, equations.withTargets(), execution);
        double[][] residuals = new double[targets.length][left.length];
        List<T> inputs = Subset.copy(rows, left);
        Parallel.run(execution, "Leaving one out", Parallel.blocks(left.length, TILE), (block, workspace) -> {
            int from = block * TILE;
            int count = Math.min(TILE, left.length - from);
            double[][] features =
                    Arrays.copyOf(workspace.borrow(count, dimension).rows(), count);
            Nodes.features(map).fill(inputs, from, from + count, features, workspace);
            for (int i = 0; i < count; i++) {
                Loops.affine(features[i], roots[left[from + i]], 0, dimension);
            }
            for (int t = 0; t < targets.length; t++) {
                for (int i = 0; i < features.length; i++) {
                    residuals[t][from + i] = targets[t][left[from + i]]
                            - Loops.dot(solved.system().solutions()[t], features[i], dimension);
                }
            }
            solved.factor().solveLower(features, workspace);
            for (int i = 0; i < features.length; i++) {
                double rest = 1 - Loops.dot(features[i], features[i], dimension);
                for (double[] residual : residuals) {
                    // With a leverage of 1, to rounding, the other rows say nothing about this one.
                    residual[from + i] /= rest > 1e-12 ? rest : Double.NaN;
                }
            }
            workspace.release(1);
        });
        return residuals;
    }

    @Override
    public KernelPredictor<T> predictor(double[][] coefficients, double[] offsets) {
        return new LinearFunctions<>(map, coefficients, offsets);
    }
}
