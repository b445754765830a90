package dev.gramian.machines.internal.smo;

import dev.gramian.core.error.NumericalException;
import dev.gramian.machines.Evidence;
import java.util.Arrays;
import java.util.List;

/**
 * The non-zero variables of a solved problem, and the evidence for them.
 *
 * @param violation the largest gradient gap between a variable that can rise and one that can fall
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record Solution(
        int[] rows,
        double[] coefficients,
        double bias,
        boolean converged,
        long iterations,
        double violation,
        double objective,
        double dualityGap) {
    static Solution of(DualProblem problem, double[] targets, double tolerance, long iterations, double largestEntry) {
        double highest = problem.highest();
        double lowest = problem.lowest();
        double bias = bias(problem, Double.isInfinite(highest) ? lowest : (highest + lowest) / 2);
        int[] support = new int[problem.size()];
        int count = 0;
        double objective = 0;
        double gap = 0;
        double squares = 0;
        for (int i = 0; i < problem.size(); i++) {
            double beta = problem.beta[i];
            double excess = problem.gradient[i] - bias;
            objective += beta * (targets[i] + problem.gradient[i]) / 2;
            gap += ((excess > 0 ? problem.upper[i] : problem.lower[i]) - beta) * excess;
            squares += (beta * largestEntry) * (beta * largestEntry);
            if (beta != 0) {
                support[count++] = i;
            }
        }
        if (!Double.isFinite(objective + bias)) {
            throw new NumericalException("The SVM's objective overflows. Scale the inputs, or lower the cost.");
        }
        // The gradient is known only to the rounding of the kernel values in it, however well it seems to balance.
        double violation = Math.max(highest - lowest, Math.ulp(1.0) * Math.sqrt(squares));
        DualProblem kept = problem.restrictTo(Arrays.copyOf(support, count));
        return new Solution(kept.rows, kept.beta, bias, violation < tolerance, iterations, violation, objective, gap);
    }

    private static double bias(DualProblem problem, double ifNoneIsFree) {
        double sum = 0;
        int free = 0;
        for (int i = 0; i < problem.size(); i++) {
            if (problem.isFree(i)) {
                sum += problem.gradient[i];
                free++;
            }
        }
        return free == 0 ? ifNoneIsFree : sum / free;
    }

    /** Returns the evidence of several problems together: the worst violation, and the sums of the rest. */
    public static Evidence evidence(List<Solution> all) {
        return Evidence.of(
                        all.stream().allMatch(Solution::converged),
                        all.stream().mapToLong(Solution::iterations).sum(),
                        all.stream().mapToDouble(Solution::violation).max().orElseThrow())
                .withObjective(all.stream().mapToDouble(Solution::objective).sum())
                .withDualityGap(all.stream().mapToDouble(Solution::dualityGap).sum());
    }
}
