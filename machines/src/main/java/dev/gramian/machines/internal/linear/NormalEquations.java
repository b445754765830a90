package dev.gramian.machines.internal.linear;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.LandmarkFeatures;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.numerics.Triangle;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.internal.runtime.WorkspacePool;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/**
 * {@code X'X} and {@code X'y} for the features {@code X} of some rows. The rows stream through in blocks, so the memory
 * doesn't grow with them.
 *
 * @param triangle the lower triangle of {@code X'X}
 * @param withTargets {@code X'y} for each target
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record NormalEquations(double[][] triangle, double[][] withTargets) {
    private static final int BLOCK = 1024;
    private static final int ROWS_PER_TASK = 256;

    /** Multiplies each row's features by a factor first. The sums are good to rounding, as a likelihood needs. */
    public static <T> NormalEquations of(
            FeatureMap<T> map,
            List<? extends T> rows,
            IntToDoubleFunction factors,
            double[][] targets,
            Execution execution) {
        return about(new double[map.dimension()], map, Optional.empty(), rows, factors, targets, execution);
    }

    /** The same, but quicker on Nyström's features, and good to about ten digits there. */
    public static <T> NormalEquations quickly(
            FeatureMap<T> map,
            List<? extends T> rows,
            IntToDoubleFunction factors,
            double[][] targets,
            Execution execution) {
        requireRoom(map.dimension(), execution);
        double[] origin = new double[map.dimension()];
        if (Nodes.features(map) instanceof LandmarkFeatures<T> landmarks
                && rows.size() > 3L * origin.length
                && 5 * Triangle.entries(origin.length) * Double.BYTES <= execution.memoryBudget()) {
            Optional<SplitFactor> split = SplitFactor.of(landmarks.factor(), rows.size(), execution);
            if (split.isPresent()) {
                return about(origin, Nodes.featureMap(landmarks.unsolved()), split, rows, factors, targets, execution)
                        .solve(split.get().rest(), execution);
            }
        }
        return of(map, rows, factors, targets, execution);
    }

    /** Turns the sums of {@code k} into those of {@code L⁻¹k}. */
    private NormalEquations solve(Cholesky factor, Execution execution) {
        factor.solveLower(withTargets, new Workspace(execution));
        return new NormalEquations(factor.solveBothSides(triangle, execution), withTargets);
    }

    /** Refuses a number of features whose normal equations, and a factor of them, wouldn't fit. */
    private static void requireRoom(int dimension, Execution execution) {
        Memory.require(
                (double) dimension * (dimension + 2.0 * BLOCK),
                execution,
                "A fit on " + Numbers.count(dimension, "feature"),
                "Or use fewer features, or the kernel itself.");
    }

    /** Subtracts an origin from the features first. */
    public static <T> NormalEquations about(
            double[] origin, FeatureMap<T> map, List<? extends T> rows, double[][] targets, Execution execution) {
        return about(origin, map, Optional.empty(), rows, row -> 1, targets, execution);
    }

    private static <T> NormalEquations about(
            double[] origin,
            FeatureMap<T> map,
            Optional<SplitFactor> split,
            List<? extends T> rows,
            IntToDoubleFunction factors,
            double[][] targets,
            Execution execution) {
        int dimension = map.dimension();
        requireRoom(dimension, execution);
        try (Arena arena = new Arena(execution, (double) Math.min(BLOCK, rows.size()) * dimension * dimension)) {
            Triangle squares = Triangle.zeros(arena, dimension);
            int tasks = Parallel.blocks(Math.min(BLOCK, rows.size()), ROWS_PER_TASK);
            // Each task adds to sums of its own, so that the bits don't depend on the threads.
            Matrix[] withTargets = Stream.generate(() -> arena.allocate(targets.length, dimension))
                    .limit(tasks)
                    .toArray(Matrix[]::new);
            Stream.of(withTargets).forEach(Matrix::clear);
            Matrix block = arena.allocate(Math.min(BLOCK, rows.size()), dimension);
            Optional<Consumer<Matrix>> head = split.map(factor -> factor.headSolver(arena));
            Features<T> features = Nodes.features(map);
            WorkspacePool workspaces = new WorkspacePool(execution);
            ProgressMeter meter = new ProgressMeter(execution, "Features", rows.size());
            for (int top = 0; top < rows.size(); top += BLOCK) {
                int from = top;
                int count = Math.min(BLOCK, rows.size() - from);
                workspaces.run(Parallel.blocks(count, ROWS_PER_TASK), (task, workspace) -> {
                    int first = from + task * ROWS_PER_TASK;
                    Matrix part = block.rows(first - from, Math.min(ROWS_PER_TASK, from + count - first));
                    Tile values = workspace.borrow(part.height(), dimension);
                    features.fill(rows, first, first + part.height(), values.rows(), workspace);
                    for (int i = 0; i < part.height(); i++) {
                        Loops.addScaled(values.row(i), -1, origin, dimension);
                        double factor = factors.applyAsDouble(first + i);
                        if (factor != 1) {
                            Loops.affine(values.row(i), factor, 0, dimension);
                        }
                        part.write(i, values.row(i), 0);
                    }
                    workspace.release(1);
                    head.ifPresent(solver -> solver.accept(part));
                    Matrix some = arena.allocate(targets.length, part.height());
                    some.write(targets, first);
                    withTargets[task].addProduct(1, some, part);
                    arena.free(some);
                });
                squares.addSquare(block.rows(0, count));
                meter.advance(count);
            }
            double[][] sums = new double[targets.length][dimension];
            for (Matrix share : withTargets) {
                double[][] values = share.toArray();
                for (int t = 0; t < sums.length; t++) {
                    Loops.addScaled(sums[t], 1, values[t], dimension);
                }
            }
            double[][] triangle = squares.moveToHeap();
            if (!Double.isFinite(SymmetricTiles.of(triangle).unit())) {
                throw new NumericalException("The squares of the features overflow. Scale the inputs.");
            }
            return new NormalEquations(triangle, sums);
        }
    }
}
