package dev.gramian.machines.svm;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.machines.internal.smo.DecompositionSolver;
import dev.gramian.machines.internal.smo.DualProblem;
import dev.gramian.machines.internal.smo.PackedColumns;
import dev.gramian.machines.internal.smo.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Multi-class SVM training, one against one: it solves a binary problem for every pair of classes, in the order (0, 1),
 * (0, 2), …, (1, 2), …. The later class is +1. Each class is prepared once, and its pairs share its own block of the Gram matrix.
 */
final class OneAgainstOne<T> {
    private static final int PROGRESS_STEPS = 100;

    /** About how many doubles a pair's solution takes before its first support vector. */
    private static final int PAIR_OVERHEAD = 24;

    private final Node<T> node;
    private final List<T> inputs;
    private final int[][] members;
    private final double[] costs;
    private final SolverLimits limits;

    OneAgainstOne(Node<T> node, List<T> inputs, int[][] members, double[] costs, SolverLimits limits) {
        this.node = node;
        this.inputs = inputs;
        this.members = members;
        this.costs = costs;
        this.limits = limits;
    }

    /** Solves each pair's problem from where a function of the pair's number moves it to. */
    List<Solution> solve(BiFunction<Integer, DualProblem, DualProblem> starts, Execution execution) {
        List<int[]> pairs = pairs(execution);
        // Many pairs keep the threads busy with no waiting. A few share the threads within each.
        int solvers = pairs.size() >= 2L * execution.threads() ? execution.threads() : 1;
        Execution each = solvers > 1 ? execution.withThreads(1) : execution;
        long sharedBytes = pairs.size() > 1 ? limits.cacheFor(execution) / 2 : 0;
        long ownBytes = (limits.cacheFor(execution) - sharedBytes) / solvers;
        int[] sizes = Stream.of(members).mapToInt(rows -> rows.length).sorted().toArray();
        Precision precision = DecompositionSolver.precisionFor(sizes[sizes.length - 1] + sizes[sizes.length - 2]);
        ProgressMeter meter = new ProgressMeter(execution, "Training", (long) pairs.size() * PROGRESS_STEPS);
        Queue<DecompositionSolver<T>> idle = new ConcurrentLinkedQueue<>();
        Solution[] solutions = new Solution[pairs.size()];
        try (Packing packing = new Packing(execution)) {
            AtomicLong room = new AtomicLong(sharedBytes);
            List<PackedColumns<T>> classes = new ArrayList<>(Collections.nCopies(members.length, null));
            Parallel.run(
                    execution,
                    members.length,
                    (c, workspace) ->
                            classes.set(c, new PackedColumns<>(node, inputs, members[c], packing, precision, room)));
            Parallel.run(execution.withThreads(solvers), pairs.size(), (p, workspace) -> {
                DecompositionSolver<T> solver = Objects.requireNonNullElseGet(
                        idle.poll(),
                        () -> new DecompositionSolver<>(node, inputs, limits.tolerance(), ownBytes, packing, each));
                int first = pairs.get(p)[0];
                int second = pairs.get(p)[1];
                DoubleConsumer progress = progressOfPair(meter);
                solutions[p] = solver.solve(
                        starts.apply(p, problem(members[first], members[second])),
                        List.of(classes.get(first), classes.get(second)),
                        precision,
                        limits.iterationsFor(members[first].length + members[second].length),
                        progress);
                progress.accept(1);
                idle.add(solver);
            });
        }
        return List.of(solutions);
    }

    private List<int[]> pairs(Execution execution) {
        double count = members.length * (members.length - 1.0) / 2;
        Memory.require(
                count * PAIR_OVERHEAD,
                execution,
                "One SVM for each pair of " + Numbers.count(members.length, "class"),
                "If the labels are quantities, use regression.");
        List<int[]> pairs = new ArrayList<>();
        for (int first = 0; first < members.length; first++) {
            for (int second = first + 1; second < members.length; second++) {
                pairs.add(new int[] {first, second});
            }
        }
        return pairs;
    }

    private static DoubleConsumer progressOfPair(ProgressMeter meter) {
        int[] reported = {0};
        return share -> {
            int steps = (int) (Math.min(share, 1) * PROGRESS_STEPS) - reported[0];
            if (steps > 0) {
                reported[0] += steps;
                meter.advance(steps);
            }
        };
    }

    private DualProblem problem(int[] negative, int[] positive) {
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
