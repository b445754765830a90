package dev.gramian.machines.svm;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.internal.smo.DecompositionSolver;
import dev.gramian.machines.internal.smo.DualProblem;
import dev.gramian.machines.internal.smo.Solution;
import java.util.List;
import java.util.OptionalLong;

/** When the solver stops, and how much it may cache. An empty limit takes its default from the problem. */
record SolverLimits(double tolerance, OptionalLong maxIterations, OptionalLong cacheBytes) {
    static final SolverLimits DEFAULTS = new SolverLimits(1e-3, OptionalLong.empty(), OptionalLong.empty());

    SolverLimits withTolerance(double value) {
        Require.that(value > 0 && value <= 1, "The tolerance", "above 0 and at most 1", value);
        return new SolverLimits(value, maxIterations, cacheBytes);
    }

    SolverLimits withMaxIterations(long value) {
        Require.positive("The cap on iterations", (double) value);
        return new SolverLimits(tolerance, OptionalLong.of(value), cacheBytes);
    }

    SolverLimits withCacheBytes(long value) {
        Require.nonNegative("The cache's budget", (double) value);
        return new SolverLimits(tolerance, maxIterations, OptionalLong.of(value));
    }

    /** Solves one problem on all the threads, with the tolerance in some unit. */
    <T> Solution solve(Node<T> node, List<T> inputs, DualProblem problem, double unit, Execution execution) {
        ProgressMeter meter = new ProgressMeter(execution, "Training", 100);
        try (Packing packing = new Packing(execution)) {
            Solution solution = new DecompositionSolver<>(
                            node, inputs, tolerance * unit, cacheFor(execution), packing, execution)
                    .solve(problem, iterationsFor(inputs.size()), share -> meter.advanceTo((long) (100 * share)));
            meter.advanceTo(100);
            return solution;
        }
    }

    /** Says whether a fit gets at least as near to its optimum as it does by default. */
    boolean areTight() {
        return tolerance <= DEFAULTS.tolerance && maxIterations.isEmpty();
    }

    long iterationsFor(int rows) {
        return maxIterations.orElse(Math.max(10_000_000L, 1000L * rows));
    }

    long cacheFor(Execution execution) {
        return Math.min(cacheBytes.orElse(execution.memoryBudget() / 3), execution.memoryBudget());
    }
}
