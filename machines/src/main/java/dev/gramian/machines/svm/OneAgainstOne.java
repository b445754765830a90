package dev.gramian.machines.svm;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.internal.smo.DecompositionSolver;
import dev.gramian.machines.internal.smo.DualProblem;
import dev.gramian.machines.internal.smo.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.DoubleConsumer;

/**
 * Multi-class SVM training, one against one: it solves a binary problem for every pair of classes, in the order (0, 1),
 * (0, 2), …, (1, 2), …. The later class is +1.
 */
final class OneAgainstOne {
    private static final int PROGRESS_STEPS = 100;

    /** About how many doubles a pair's solution takes before its first support vector. */
    private static final int PAIR_OVERHEAD = 24;

    private OneAgainstOne() {}

    static <T> List<Solution> solve(
            Node<T> node, List<T> inputs, int[][] members, double[] costs, SolverLimits limits, Execution execution) {
        double pairCount = members.length * (members.length - 1.0) / 2;
        Memory.require(
                pairCount * PAIR_OVERHEAD,
                execution,
                "One SVM for each pair of " + Numbers.count(members.length, "class"),
                "If the labels are quantities, use regression.");
        List<int[]> pairs = new ArrayList<>();
        for (int first = 0; first < members.length; first++) {
            for (int second = first + 1; second < members.length; second++) {
                pairs.add(new int[] {first, second});
            }
        }
        // Many pairs keep the threads busy with no waiting. A few share the threads within each.
        int solvers = pairs.size() >= 2L * execution.threads() ? execution.threads() : 1;
        Execution each = solvers > 1 ? execution.withThreads(1) : execution;
        ProgressMeter meter = new ProgressMeter(execution, "Training", (long) pairs.size() * PROGRESS_STEPS);
        Queue<DecompositionSolver<T>> idle = new ConcurrentLinkedQueue<>();
        Solution[] solutions = new Solution[pairs.size()];
        Parallel.run(execution.withThreads(solvers), pairs.size(), (p, workspace) -> {
            DecompositionSolver<T> solver = Objects.requireNonNullElseGet(
                    idle.poll(),
                    () -> new DecompositionSolver<>(
                            node, inputs, limits.tolerance(), limits.cacheFor(execution) / solvers, each));
            int[] negative = members[pairs.get(p)[0]];
            int[] positive = members[pairs.get(p)[1]];
            int[] reported = {0};
            DoubleConsumer progress = share -> {
                int steps = (int) (Math.min(share, 1) * PROGRESS_STEPS) - reported[0];
                if (steps > 0) {
                    reported[0] += steps;
                    meter.advance(steps);
                }
            };
            solutions[p] = solver.solve(
                    problem(negative, positive, costs),
                    limits.iterationsFor(negative.length + positive.length),
                    progress);
            progress.accept(1);
            idle.add(solver);
        });
        return List.of(solutions);
    }

    private static DualProblem problem(int[] negative, int[] positive, double[] costs) {
        int[] rows = Arrays.copyOf(negative, negative.length + positive.length);
        System.arraycopy(positive, 0, rows, negative.length, positive.length);
        double[] targets = new double[rows.length];
        double[] lower = new double[rows.length];
        double[] upper = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            targets[i] = i < negative.length ? -1 : 1;
            (i < negative.length ? lower : upper)[i] = targets[i] * costs[rows[i]];
        }
        return new DualProblem(rows, targets, lower, upper);
    }
}
