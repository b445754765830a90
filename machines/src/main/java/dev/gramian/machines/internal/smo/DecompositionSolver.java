package dev.gramian.machines.internal.smo;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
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

    /** The rows of problems with more variables than this are cached as floats. Where doubles fit the cache, they are about 15% quicker. */
    private static final int MOST_IN_DOUBLES = 16_384;

    /** Floats aim at this share of the tolerance, so that their solution is likely to pass the check in doubles. */
    private static final double FLOAT_AIM = 0.9;

    private final SolverContext<T> context;
    private final double tolerance;
    private final boolean wide;

    // The state of the problem that is being solved.
    private long mostIterations;
    private DoubleConsumer violations = violation -> {};

    private long iterations;
    private double largestEntry;

    /** The solver can be used until the packing is closed. */
    public DecompositionSolver(
            Node<T> node, List<T> inputs, double tolerance, long cacheBytes, Packing packing, Execution execution) {
        context = new SolverContext<>(node, inputs, cacheBytes, packing, execution);
        this.tolerance = tolerance;
        wide = inputs.get(0) instanceof double[] row && row.length >= WIDE;
    }

    /** Returns the precision in which to cache the rows of a problem of some size. */
    public static Precision precisionFor(int variables) {
        return variables > MOST_IN_DOUBLES ? Precision.SINGLE : Precision.DOUBLE;
    }

    /** Solves a fresh problem that shares nothing with others. */
    public Solution solve(DualProblem problem, long mostIterations, DoubleConsumer progress) {
        return solve(
                problem,
                List.of(context.columns(problem.rows, context.packing)),
                precisionFor(problem.size()),
                mostIterations,
                progress);
    }

    /** Solves a fresh problem, whose variables are those of some columns in turn. The listener hears the share of the way, on a log scale, from its violation to the tolerance. */
    public Solution solve(
            DualProblem problem,
            List<PackedColumns<T>> columns,
            Precision precision,
            long mostIterations,
            DoubleConsumer progress) {
        double[] targets = problem.gradient.clone();
        this.mostIterations = mostIterations;
        iterations = 0;
        largestEntry = 0;
        double start = problem.highest() - problem.lowest();
        violations = violation -> progress.accept(
                Math.log(Math.max(start, violation) / violation) / Math.log(Math.max(start, violation) / tolerance));
        if (precision == Precision.DOUBLE || !solveInFloats(problem, columns, targets)) {
            System.arraycopy(targets, 0, problem.gradient, 0, targets.length);
            List<KernelRows<T>> rows = begin(problem, columns, Precision.DOUBLE);
            optimise(problem, rows, tolerance);
            release(rows);
        }
        return Solution.of(problem, targets, tolerance, iterations, largestEntry);
    }

    /** Returns a problem's rows, and turns its gradient from that at 0 into that at its variables. */
    private List<KernelRows<T>> begin(DualProblem problem, List<PackedColumns<T>> columns, Precision precision) {
        List<KernelRows<T>> rows = new ArrayList<>();
        int start = 0;
        for (PackedColumns<T> run : columns) {
            rows.add(new KernelRows<>(context, problem, run, start, precision));
            start += run.size();
        }
        apply(Moves.fromZero(problem), rows);
        return rows;
    }

    /**
     * Solves with rows of floats, and says whether the solution then passes in doubles. The gradient is computed afresh for
     * every variable but those at 0 that rounding can't have kept from violating, which have no part in the evidence.
     */
    private boolean solveInFloats(DualProblem problem, List<PackedColumns<T>> columns, double[] targets) {
        List<KernelRows<T>> rows = begin(problem, columns, Precision.SINGLE);
        optimise(problem, rows, FLOAT_AIM * tolerance);
        release(rows);
        double highest = problem.highest();
        double lowest = problem.lowest();
        if (!(highest - lowest < tolerance) || isBlurred(rows)) {
            return false;
        }
        // Both a variable's gradient and the extremes may be off, and the bias lies between the extremes.
        double doubt = tolerance
                + 2 * rows.stream().mapToDouble(KernelRows::errorBound).max().orElseThrow();
        int[] doubtful = IntStream.range(0, problem.size())
                .filter(i -> problem.beta[i] != 0
                        || !problem.isSettled(i, Math.max(highest, lowest) + doubt, Math.min(highest, lowest) - doubt))
                .toArray();
        DualProblem part = problem.restrictTo(doubtful);
        Arrays.setAll(part.gradient, k -> targets[doubtful[k]]);
        subtractExactly(part);
        for (int k = 0; k < doubtful.length; k++) {
            problem.gradient[doubtful[k]] = part.gradient[k];
        }
        return problem.highest() - problem.lowest() < tolerance;
    }

    /** Subtracts {@code Σⱼ βⱼ·k(xᵢ, xⱼ)} from each gradient, in doubles and without the cache. */
    private void subtractExactly(DualProblem problem) {
        int side = GramMatrices.TILE;
        Moves support = Moves.fromZero(problem);
        int[] supportRows = problem.rowsOf(support.variables());
        try (Packing packing = context.packing.part()) {
            PackedColumns<T> columns = context.columns(problem.rows, packing);
            for (int from = 0; from < support.count(); from += side) {
                int to = Math.min(support.count(), from + side);
                double[] factors = Arrays.copyOfRange(support.changes(), from, to);
                Panel<T> panel =
                        Panel.select(context.kernel, context.inputs, Arrays.copyOfRange(supportRows, from, to));
                context.share(columns.segments.size(), (segment, workspace) -> {
                    int width = columns.segments.get(segment).size();
                    Tile values = workspace.borrow(factors.length + 1, width);
                    panel.fill(columns.segments.get(segment), values.rows(), workspace);
                    double[] sums = values.row(factors.length);
                    Arrays.fill(sums, 0, width, 0);
                    Loops.addCombination(sums, factors, values.rows(), factors.length, width);
                    for (int j = 0; j < width; j++) {
                        problem.gradient[segment * columns.width + j] -= sums[j];
                    }
                    workspace.release(1);
                });
            }
        }
    }

    /** Says whether rounding to floats is likely to have changed the gradient by more than the tolerance. */
    private boolean isBlurred(List<KernelRows<T>> rows) {
        for (KernelRows<T> run : rows) {
            if (!(run.likelyError() < tolerance)) {
                return true;
            }
        }
        return false;
    }

    private void apply(Moves moves, List<KernelRows<T>> rows) {
        for (int r = 0; moves.count() > 0 && r < rows.size(); r++) {
            rows.get(r).applyMoves(moves);
        }
    }

    private void release(List<KernelRows<T>> rows) {
        for (KernelRows<T> run : rows) {
            run.release();
        }
    }

    private void optimise(DualProblem problem, List<KernelRows<T>> rows, double aim) {
        int capacity = workingSetSize(problem.size());
        WorkingSets sets = new WorkingSets(problem, capacity);
        long movesSinceShrinking = 0;
        long patience = 0;
        while (iterations < mostIterations && !isBlurred(rows)) {
            Parallel.checkInterrupt();
            double highest = problem.highest();
            double lowest = problem.lowest();
            if (!(highest - lowest >= aim)) {
                return;
            }
            violations.accept(highest - lowest);
            if (problem.size() > capacity && movesSinceShrinking >= patience) {
                patience = movesBeforeShrinking(problem);
            }
            if (problem.size() > capacity && movesSinceShrinking >= patience) {
                movesSinceShrinking = 0;
                if (shrink(problem, rows, highest, lowest, aim)) {
                    continue;
                }
            }
            double goal = Math.max(aim, (wide ? 0.01 : 0.2) * (highest - lowest));
            double slack = wide ? WIDE_SLACK * tolerance : 0;
            Moves moves = round(problem, sets.next(highest + slack, lowest - slack), rows, goal);
            if (moves.count() == 0) {
                return; // The steps are lost in rounding. The violation that is left shows in the evidence.
            }
            apply(moves, rows);
            movesSinceShrinking += moves.count();
        }
    }

    /** Larger sets need fewer passes over a long gradient, but each step within them costs more. */
    private int workingSetSize(int variables) {
        return wide ? 512 : variables < 1500 ? 64 : 256;
    }

    private Moves round(DualProblem problem, int[] set, List<KernelRows<T>> rows, double goal) {
        Tile block = context.workspace().borrow(set.length, set.length);
        for (KernelRows<T> run : rows) {
            run.fillBlock(set, block.rows());
        }
        block.mirror();
        for (int k = 0; k < set.length; k++) {
            largestEntry = Math.max(largestEntry, Math.abs(block.row(k)[k]));
        }
        DualProblem part = problem.restrictTo(set);
        int mostSteps = (int) Math.min(STEPS_PER_VARIABLE * (long) set.length, mostIterations - iterations);
        iterations += new Smo(part, block.rows()).run(goal, mostSteps);
        context.workspace().release(1);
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
    private boolean shrink(DualProblem problem, List<KernelRows<T>> rows, double highest, double lowest, double aim) {
        int[] active = IntStream.range(0, problem.size())
                .filter(i -> !problem.isSettled(i, highest, lowest))
                .toArray();
        if (active.length > problem.size() / 2) {
            return false;
        }
        DualProblem part = problem.restrictTo(active);
        try (Packing packing = context.packing.part()) {
            List<KernelRows<T>> shorter = new ArrayList<>();
            for (KernelRows<T> run : rows) {
                run.restrictTo(active, part, packing).ifPresent(shorter::add);
            }
            optimise(part, shorter, aim);
            release(shorter);
        }
        Moves moves = Moves.adopt(problem, active, part);
        apply(moves, rows);
        return moves.count() > 0;
    }
}
