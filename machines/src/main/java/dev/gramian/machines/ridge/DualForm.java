package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.KernelTiles;
import dev.gramian.core.internal.numerics.LinearSolver;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.linear.ScaledTiles;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/** Kernel ridge regression in dual form: {@code α = (G + λI)⁻¹y}, with leave-one-out residuals {@code αᵢ / ((G + λI)⁻¹)ᵢᵢ}. */
final class DualForm<T> implements RidgeForm<T> {
    private static final int FEW_ROWS = 1000;

    private final Node<T> node;
    private final List<T> rows;
    private final double[] roots;
    private final double[][] targets;
    private final Arena arena;
    private final LinearSolver solver;

    /** Each row's place in the system. Those that a search leaves out come last, where the inverse's diagonal is cheapest. */
    private final int[] places;

    DualForm(Node<T> node, List<T> rows, double[] roots, double[][] targets, Execution execution) {
        this.node = node;
        this.roots = roots;
        this.rows = rows;
        int n = rows.size();
        LinearSolver.requireRoom(n, targets.length, execution);
        int[] left = LambdaSearch.leftOut(n);
        int[] order = IntStream.concat(IntStream.of(LambdaSearch.others(left, n)), IntStream.of(left))
                .toArray();
        places = new int[n];
        IntStream.range(0, n).forEach(place -> places[order[place]] = place);
        this.targets = Vectors.pick(targets, order);
        arena = Arena.forOrder(n, execution);
        solver = new LinearSolver(
                arena, ScaledTiles.of(new KernelTiles<>(node, rows, order, execution), Vectors.pick(roots, order)));
    }

    @Override
    public TrialCost trialCost() {
        if (!LinearSolver.suitsFactoring(rows.size(), targets.length, arena.execution())) {
            return TrialCost.HELD_OUT;
        }
        return rows.size() <= FEW_ROWS ? TrialCost.CHEAP : TrialCost.COSTLY;
    }

    @Override
    public double unit() {
        return solver.unit();
    }

    @Override
    public SymmetricSystem solve(double lambda, int count, double tolerance) {
        SymmetricSystem system = SymmetricSystem.solve(
                solver, lambda, Arrays.copyOf(targets, count), tolerance, LinearSolver.Need.SOLUTIONS);
        return new SymmetricSystem(Vectors.pick(system.solutions(), places), system.evidence());
    }

    @Override
    public double[][] leaveOneOut(double lambda, int[] left, double tolerance) {
        LinearSolver.Need need = tolerance > 0 ? LinearSolver.Need.ROUGH_FACTOR : LinearSolver.Need.FACTOR;
        double[][] alphas =
                SymmetricSystem.solve(solver, lambda, targets, tolerance, need).solutions();
        int first = IntStream.of(left).map(row -> places[row]).min().orElseThrow();
        double[] inverse = solver.factor().inverseDiagonal(first);
        return Stream.of(alphas)
                .map(alpha -> IntStream.of(left)
                        .map(row -> places[row])
                        .mapToDouble(i -> alpha[i] / inverse[i - first])
                        .toArray())
                .toArray(double[][]::new);
    }

    @Override
    public KernelPredictor<T> predictor(double[][] coefficients, double[] offsets) {
        return DualExpansion.dense(
                node,
                rows,
                Stream.of(coefficients)
                        .map(solution -> MathArrays.ebeMultiply(solution, roots))
                        .toArray(double[][]::new),
                offsets);
    }

    @Override
    public void close() {
        arena.close();
    }
}
