package dev.gramian.machines.internal.smo;

import dev.gramian.core.internal.runtime.Subset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Carries one SVM's solution to the next fit on rows of the same data, such as another fold or another cost. It travels with a fold's
 * labels, because every pipeline passes those on as they are, and a learner that isn't an SVM ignores it. Any feasible start leads to the
 * same optimum, so it changes only the time.
 */
public final class WarmStart {
    private volatile @Nullable Earlier earlier;

    /** The pairs' solutions, and the number in the whole data of each row that they were fitted to. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Earlier(List<?> classes, int[] numbers, List<Solution> pairs) {}

    /** Returns the labels of some rows, given in increasing order, with this start attached. */
    public <L> List<L> pick(List<L> labels, int[] rows) {
        return new Fold<>(labels, rows);
    }

    /** Returns a start that begins where this one would, and whose fits leave this one as it is. */
    public WarmStart branch() {
        WarmStart branch = new WarmStart();
        branch.earlier = earlier;
        return branch;
    }

    /** The labels of one fold. */
    public final class Fold<L> extends Subset<L> {
        private Fold(List<L> all, int[] numbers) {
            super(all, numbers);
        }

        /** Returns what moves the problem of each pair, by its number, to its start. */
        public BiFunction<Integer, DualProblem, DualProblem> starts(List<?> classes) {
            Earlier last = earlier;
            if (last == null || !last.classes.equals(classes)) {
                return (pair, problem) -> problem;
            }
            int[] places = IntStream.of(last.numbers)
                    .map(number -> Arrays.binarySearch(numbers, number))
                    .toArray();
            return (pair, problem) -> start(problem, last.pairs.get(pair), places);
        }

        public void remember(List<?> classes, List<Solution> pairs) {
            earlier = new Earlier(classes, numbers, pairs);
        }
    }

    /** Takes the earlier coefficients of the rows that are still here, clipped to the new bounds. Scaling them by the cost is slower. */
    private static DualProblem start(DualProblem problem, Solution solution, int[] places) {
        Map<Integer, Double> byRow = new HashMap<>();
        for (int k = 0; k < solution.rows().length; k++) {
            byRow.put(places[solution.rows()[k]], solution.coefficients()[k]);
        }
        double[] beta = new double[problem.size()];
        for (int i = 0; i < beta.length; i++) {
            beta[i] = Math.max(problem.lower[i], Math.min(problem.upper[i], byRow.getOrDefault(problem.rows[i], 0.0)));
        }
        balance(problem, beta);
        return problem.startingAt(beta);
    }

    /** Restores {@code Σβ = 0} by shrinking the heavier side's free variables, and by dropping bounded ones if those don't suffice. */
    private static void balance(DualProblem problem, double[] beta) {
        double excess = DoubleStream.of(beta).sum();
        double sign = Math.signum(excess);
        double[] bounds = sign > 0 ? problem.upper : problem.lower;
        double left = Math.abs(excess);
        double free = 0;
        for (int i = 0; i < beta.length; i++) {
            free += beta[i] != bounds[i] ? Math.max(0, sign * beta[i]) : 0;
        }
        double kept = left < free ? 1 - left / free : 0;
        left -= free;
        for (int i = 0; i < beta.length; i++) {
            if (sign * beta[i] > 0 && beta[i] != bounds[i]) {
                beta[i] *= kept;
            } else if (sign * beta[i] > 0 && left > 0) {
                double taken = Math.min(left, sign * beta[i]);
                beta[i] -= sign * taken;
                left -= taken;
            }
        }
    }
}
