package dev.gramian.machines.internal.smo;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Computes the kernel values that the solver needs for one problem: the Gram matrix of a working set, and the whole
 * rows, which pass through the cache, that update the gradient.
 */
final class KernelRows<T> {
    private static final int SEGMENT = RowCache.SEGMENT;

    /** Updates of fewer entries than this, all cached, are done before a helper thread would wake. */
    private static final long SMALL_UPDATE = 1 << 19;

    private final Node<T> node;
    private final List<T> inputs;
    private final DualProblem problem;
    private final RowCache cache;
    private final Execution execution;
    private final Workspace[] workspaces;
    private final List<Panel<T>> columns = new ArrayList<>();

    /** The cache must be set up for this problem. There is a workspace for each thread. */
    KernelRows(
            Node<T> node,
            List<T> inputs,
            DualProblem problem,
            RowCache cache,
            Execution execution,
            Workspace[] workspaces) {
        this.node = node;
        this.inputs = inputs;
        this.problem = problem;
        this.cache = cache;
        this.execution = execution;
        this.workspaces = workspaces;
        for (int from = 0; from < problem.size(); from += SEGMENT) {
            columns.add(Panel.select(
                    node, inputs, Arrays.copyOfRange(problem.rows, from, Math.min(problem.size(), from + SEGMENT))));
        }
    }

    /** Writes the Gram matrix of some variables, from their cached rows where there are any. */
    void fillBlock(int[] variables, double[][] out) {
        int[] missing = new int[variables.length];
        double[][] targets = new double[variables.length][];
        int count = 0;
        for (int k = 0; k < variables.length; k++) {
            double[][] row = cache.peek(variables[k]);
            if (row == null) {
                targets[count] = out[k];
                missing[count++] = variables[k];
            } else {
                gather(row, variables, k + 1, out[k]);
            }
        }
        if (count > 0) {
            panel(Arrays.copyOf(missing, count)).fill(panel(variables), targets, workspaces[0]);
        }
        for (int k = 0; k < variables.length; k++) {
            mirror(out, k);
        }
    }

    private static void mirror(double[][] matrix, int k) {
        for (int j = 0; j < k; j++) {
            matrix[j][k] = matrix[k][j];
        }
    }

    private static void gather(double[][] row, int[] variables, int count, double[] out) {
        for (int k = 0; k < count; k++) {
            out[k] = RowCache.entry(row, variables[k]);
        }
    }

    /** Brings the gradient up to date. What is cached changes the time that this takes, and not the order of the sums. */
    void applyMoves(Moves moves) {
        double[][][] stored = new double[moves.count()][][];
        int[] missing = new int[moves.count()];
        int count = 0;
        for (int m = 0; m < stored.length; m++) {
            stored[m] = cache.use(moves.variables()[m]);
            if (stored[m] == null) {
                missing[count++] = m;
            }
        }
        int[] fresh = Arrays.copyOf(missing, count);
        int[] freshVariables = new int[count];
        // The rows just found are the most recent, so within this room none of them is dropped.
        long room = cache.capacity() - (stored.length - count);
        for (int f = 0; f < count; f++) {
            freshVariables[f] = moves.variables()[fresh[f]];
            if (f < room) {
                stored[fresh[f]] = cache.admit(freshVariables[f]);
            }
        }
        Panel<T> freshRows = panel(freshVariables);
        boolean small = count == 0 && (long) stored.length * problem.size() < SMALL_UPDATE;
        share(
                columns.size(),
                small,
                (segment, workspace) -> update(segment, moves, stored, fresh, freshRows, workspace));
    }

    private void update(
            int segment, Moves moves, double[][][] stored, int[] fresh, Panel<T> freshRows, Workspace workspace) {
        int uncached = 0;
        for (double[][] row : stored) {
            uncached += row == null ? 1 : 0;
        }
        Tile spare = workspace.borrow(uncached, SEGMENT);
        double[][] rows = new double[stored.length][];
        for (int m = 0; m < rows.length; m++) {
            rows[m] = stored[m] == null ? spare.row(--uncached) : stored[m][segment];
        }
        if (fresh.length > 0) {
            double[][] targets = new double[fresh.length][];
            for (int f = 0; f < fresh.length; f++) {
                targets[f] = rows[fresh[f]];
            }
            freshRows.fill(columns.get(segment), targets, workspace);
        }
        subtract(segment, moves.changes(), rows, workspace);
        workspace.release(1);
    }

    /** Brings the gradient up to date with moves of any training rows, without the cache. */
    void applyOutsideMoves(int[] trainingRows, double[] changes) {
        for (int from = 0; from < changes.length; from += GramMatrices.TILE) {
            int to = Math.min(changes.length, from + GramMatrices.TILE);
            Panel<T> moved = Panel.select(node, inputs, Arrays.copyOfRange(trainingRows, from, to));
            double[] some = Arrays.copyOfRange(changes, from, to);
            share(columns.size(), false, (segment, workspace) -> {
                Tile values = workspace.borrow(some.length, SEGMENT);
                moved.fill(columns.get(segment), values.rows(), workspace);
                subtract(segment, some, values.rows(), workspace);
                workspace.release(1);
            });
        }
    }

    private void subtract(int segment, double[] changes, double[][] rows, Workspace workspace) {
        int width = columns.get(segment).size();
        double[] sum = workspace.borrow(1, SEGMENT).row(0);
        Arrays.fill(sum, 0, width, 0);
        Loops.addCombination(sum, changes, rows, changes.length, width);
        double[] gradient = problem.gradient;
        for (int j = 0; j < width; j++) {
            gradient[segment * SEGMENT + j] -= sum[j];
        }
        workspace.release(1);
    }

    /** Shares segments among threads that keep their workspaces from round to round. */
    private void share(int segments, boolean small, Parallel.Task task) {
        int threads = small ? 1 : Math.min(segments, workspaces.length);
        if (threads == 1) {
            for (int segment = 0; segment < segments; segment++) {
                Parallel.checkInterrupt();
                task.run(segment, workspaces[0]);
            }
            return;
        }
        AtomicInteger next = new AtomicInteger();
        Parallel.run(execution, threads, (thread, unused) -> {
            for (int segment = next.getAndIncrement(); segment < segments; segment = next.getAndIncrement()) {
                Parallel.checkInterrupt();
                task.run(segment, workspaces[thread]);
            }
        });
    }

    private Panel<T> panel(int[] variables) {
        return Panel.select(node, inputs, problem.rowsOf(variables));
    }
}
