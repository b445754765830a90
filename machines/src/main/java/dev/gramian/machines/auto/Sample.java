package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.KernelTiles;
import dev.gramian.core.internal.features.LandmarkFeatures;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.LinearSolver;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.linear.NormalEquations;
import dev.gramian.machines.internal.linear.ShiftedTiles;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * Rows to fit ridge to.
 *
 * @param targets one array for each output
 * @param weights above 0, with a mean of 1
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Sample(List<double[]> rows, double[][] targets, double[] weights) {
    private static final double SHIFT = 1e-11;

    /** Scales the weights. */
    static Sample of(List<double[]> rows, double[][] targets, double[] weights) {
        double mean = Targets.mean(weights);
        return new Sample(
                rows,
                targets,
                DoubleStream.of(weights).map(weight -> weight / mean).toArray());
    }

    int size() {
        return rows.size();
    }

    /** Returns every other row. */
    Sample half() {
        int[] some = IntStream.range(0, size() / 2).map(i -> 2 * i).toArray();
        return of(Subset.copy(rows, some), Vectors.pick(targets, some), Vectors.pick(weights, some));
    }

    double[] means() {
        return Stream.of(targets)
                .mapToDouble(target -> Targets.mean(target, weights))
                .toArray();
    }

    double[][] centred() {
        double[] means = means();
        double[][] centred = Vectors.copy(targets);
        IntStream.range(0, means.length).forEach(t -> Loops.affine(centred[t], 1, -means[t], size()));
        return centred;
    }

    /** Factors a Gram matrix of the rows, with λ over each row's weight on its diagonal. */
    Optional<Cholesky> factor(double[][] gram, double lambda, Execution execution) {
        return Cholesky.factor(
                ShiftedTiles.of(
                        SymmetricTiles.of(gram),
                        DoubleStream.of(weights).map(weight -> lambda / weight).toArray()),
                0,
                execution);
    }

    /** Returns ridge's coefficients for the centred targets. */
    double[][] solve(Cholesky factor, Execution execution) {
        double[][] coefficients = centred();
        factor.solve(coefficients, execution);
        return coefficients;
    }

    /** Solves for those coefficients by whichever solver is quickest. */
    SymmetricSystem solve(Node<double[]> kernel, double lambda, Execution execution) {
        double least = lambda / DoubleStream.of(weights).max().orElseThrow();
        try (Arena arena = Arena.forOrder(size(), execution)) {
            SymmetricTiles matrix = ShiftedTiles.of(
                    new KernelTiles<>(kernel, rows, execution),
                    DoubleStream.of(weights)
                            .map(weight -> lambda / weight - least)
                            .toArray());
            return SymmetricSystem.solve(
                    new LinearSolver(arena, matrix), least, centred(), 0, LinearSolver.Need.SOLUTIONS);
        }
    }

    /**
     * Solves {@code (K'WK + λG)β = K'Wy}, for the rows' kernel values {@code K} with some landmarks, whose own matrix is {@code G}. That is
     * ridge on Nyström's features at half their cost. It is worse conditioned, so a small shift drops what rounding would decide.
     */
    SymmetricSystem solveOnLandmarks(
            Node<double[]> kernel, List<double[]> landmarks, double lambda, Execution execution) {
        double[] roots = DoubleStream.of(weights).map(Math::sqrt).toArray();
        NormalEquations sums = NormalEquations.of(
                Nodes.featureMap(LandmarkFeatures.kernelValues(kernel, landmarks)),
                rows,
                row -> roots[row],
                Stream.of(centred())
                        .map(target -> MathArrays.ebeMultiply(target, roots))
                        .toArray(double[][]::new),
                execution);
        double[][] matrix = GramMatrices.triangle(kernel, landmarks, execution);
        for (int i = 0; i < matrix.length; i++) {
            Loops.addScaled(sums.triangle()[i], lambda, matrix[i], i + 1);
        }
        SymmetricTiles tiles = SymmetricTiles.of(sums.triangle());
        try (Arena arena = Arena.forOrder(matrix.length, execution)) {
            return SymmetricSystem.solve(
                    new LinearSolver(arena, tiles),
                    SHIFT * tiles.unit(),
                    sums.withTargets(),
                    0,
                    LinearSolver.Need.FACTOR);
        }
    }
}
