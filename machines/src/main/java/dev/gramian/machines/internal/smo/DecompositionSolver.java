package dev.gramian.machines.internal.smo;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Solves the dual problems of SVMs by decomposition (Osuna, Freund and Girosi, 1997): each round optimises a small
 * working set by {@link Smo}, and then updates the gradient. Problems over the same training rows reuse its cache.
 *
 * <p>It uses shrinking (Joachims, 1999): once most variables sit firmly at a bound, it solves for the rest alone, and
 * then checks the whole. No choice depends on the cache's size or on the thread count, so neither changes the result.
 */
public final class DecompositionSolver<T> {
    /** Dense rows from this length on make a pass over the columns cost far more than the steps within a round. */
    private static final int WIDE = 200;

    /** A working set for wide rows takes in variables this many tolerances short of violating. */
    private static final int WIDE_SLACK = 100;

    private static final int STEPS_PER_VARIABLE = 100;

    /** Rows of this many entries in all may overflow a cache, which makes shorter rows worth having early. */
    private static final long MANY_ENTRIES = 1 << 24;

    /** While rows are cached, shrinking pays only after each support vector has moved about this often. */
    private static final int CACHED_SWEEPS = 16;

    private final Node<T> node;
    private final List<T> inputs;
    private final double tolerance;
    private final Execution execution;
    private final RowCache cache;
    private final Workspace[] workspaces;

    private final boolean wide;

    private long iterations;
    private double largestEntry;

    public DecompositionSolver(Node<T> node, List<T> inputs, double tolerance, long cacheBytes, Execution execution) {
        this.node = node;
        this.inputs = inputs;
        this.tolerance = tolerance;
        this.execution = execution;
        wide = inputs.get(0) instanceof double[] row && row.length >= WIDE;
        cache = new RowCache(cacheBytes);
        workspaces = new Workspace[Math.min(execution.threads(), Parallel.blocks(inputs.size(), RowCache.SEGMENT))];
        Arrays.setAll(workspaces, thread -> new Workspace(execution));
    }

    /** Solves a fresh problem. The listener hears the share of the way, on a log scale, from its violation to the tolerance. */
    public Solution solve(DualProblem problem, long mostIterations, DoubleConsumer progress) {
        double[] targets = problem.gradient.clone();
        iterations = 0;
        largestEntry = 0;
        cache.reset(problem.size());
        DualProblem moved = problem.restrictTo(IntStream.range(0, problem.size())
                .filter(i -> problem.beta[i] != 0)
                .toArray());
        if (moved.size() > 0) {
            rowsOf(problem).applyOutsideMoves(moved.rows, moved.beta);
        }
        double start = problem.highest() - problem.lowest();
        optimise(
                problem,
                mostIterations,
                violation -> progress.accept(Math.log(start / violation) / Math.log(start / tolerance)));
        return Solution.of(problem, targets, tolerance, iterations, largestEntry);
    }

    private void optimise(DualProblem problem, long mostIterations, DoubleConsumer violations) {
        int capacity = workingSetSize(problem.size());
        WorkingSets sets = new WorkingSets(problem, capacity);
        KernelRows<T> rows = rowsOf(problem);
        long movesSinceShrinking = 0;
        long patience = 0;
        while (iterations < mostIterations) {
            double highest = problem.highest();
            double lowest = problem.lowest();
            if (!(highest - lowest >= tolerance)) {
                return;
            }
            violations.accept(highest - lowest);
            if (problem.size() > capacity && movesSinceShrinking >= patience) {
                patience = movesBeforeShrinking(problem);
            }
            if (problem.size() > capacity && movesSinceShrinking >= patience) {
                movesSinceShrinking = 0;
                if (shrink(problem, highest, lowest, mostIterations, violations)) {
                    continue;
                }
            }
            double goal = Math.max(tolerance, (wide ? 0.01 : 0.2) * (highest - lowest));
            double slack = wide ? WIDE_SLACK * tolerance : 0;
            Moves moves = round(problem, sets.next(highest + slack, lowest - slack), rows, goal, mostIterations);
            if (moves.count() == 0) {
                return; // The steps are lost in rounding. The violation that is left shows in the evidence.
            }
            rows.applyMoves(moves);
            movesSinceShrinking += moves.count();
        }
    }

    /** Larger sets need fewer passes over a long gradient, but each step within them costs more. */
    private int workingSetSize(int variables) {
        return wide ? 512 : variables < 1500 ? 64 : 256;
    }

    private Moves round(DualProblem problem, int[] set, KernelRows<T> rows, double goal, long mostIterations) {
        Tile block = workspaces[0].borrow(set.length, set.length);
        rows.fillBlock(set, block.rows());
        for (int k = 0; k < set.length; k++) {
            largestEntry = Math.max(largestEntry, Math.abs(block.row(k)[k]));
        }
        DualProblem part = problem.restrictTo(set);
        int mostSteps = (int) Math.min(STEPS_PER_VARIABLE * (long) set.length, mostIterations - iterations);
        iterations += new Smo(part, block.rows()).run(goal, mostSteps);
        workspaces[0].release(1);
        return Moves.adopt(problem, set, part);
    }

    private static long movesBeforeShrinking(DualProblem problem) {
        long support = 1;
        for (double beta : problem.beta) {
            support += beta != 0 ? 1 : 0;
        }
        return support * (support * problem.size() > MANY_ENTRIES ? 1 : CACHED_SWEEPS);
    }

    /** Solves for the variables that are part of some violating pair, or free, if they are at most half. */
    private boolean shrink(
            DualProblem problem, double highest, double lowest, long mostIterations, DoubleConsumer violations) {
        IntPredicate settled = i -> problem.canRise(i)
                ? !problem.canFall(i) && problem.gradient[i] < lowest
                : problem.gradient[i] > highest;
        int[] active =
                IntStream.range(0, problem.size()).filter(settled.negate()).toArray();
        if (active.length > problem.size() / 2) {
            return false;
        }
        int[] resting = IntStream.range(0, problem.size()).filter(settled).toArray();
        DualProblem part = problem.restrictTo(active);
        cache.restrictTo(active);
        optimise(part, mostIterations, violations);
        cache.reset(problem.size());

        Moves moves = Moves.adopt(problem, active, part);
        DualProblem rest = problem.restrictTo(resting);
        rowsOf(rest).applyOutsideMoves(problem.rowsOf(moves.variables()), moves.changes());
        copyGradient(part, active, problem);
        copyGradient(rest, resting, problem);
        return true;
    }

    private static void copyGradient(DualProblem part, int[] variables, DualProblem whole) {
        for (int k = 0; k < variables.length; k++) {
            whole.gradient[variables[k]] = part.gradient[k];
        }
    }

    private KernelRows<T> rowsOf(DualProblem problem) {
        return new KernelRows<>(node, inputs, problem, cache, execution, workspaces);
    }
}
