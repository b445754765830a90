package dev.gramian.machines.internal.linear;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.LinearSolver;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;

/**
 * The solution of {@code (A + λI)x = b} for a positive semi-definite {@code A} and several {@code b}.
 *
 * @param evidence that of a fit that consists of this solve, with the jitter that had to be added to {@code λ}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record SymmetricSystem(double[][] solutions, Evidence evidence) {
    /** About the square root of a double's precision, where the errors from the jitter and from rounding balance. */
    private static final double FIRST_JITTER = 1e-8;

    private static final int JITTERS = 3;

    /** A solve whose residual is larger than this hasn't converged. */
    private static final double ACCEPTED_RESIDUAL = 1e-6;

    /**
     * Solves the system, with the least jitter, if any, that lets it be solved accurately.
     *
     * @param tolerance a residual that will do for a trial, or 0
     */
    public static SymmetricSystem solve(
            LinearSolver solver, double lambda, double[][] rightSides, double tolerance, LinearSolver.Need need) {
        double jitter = 0;
        for (int attempt = 0; attempt <= JITTERS; attempt++) {
            LinearSolver.Solution found =
                    solver.solve(lambda + jitter, rightSides, tolerance, need).orElse(null);
            if (found != null) {
                if (!Double.isFinite(found.residual())) {
                    throw new NumericalException("The solution overflows. Scale the inputs and the targets.");
                }
                boolean accurate = found.residual() <= Math.max(tolerance, ACCEPTED_RESIDUAL);
                if (accurate || attempt == JITTERS) {
                    return new SymmetricSystem(
                            found.vectors(),
                            Evidence.of(accurate, found.iterations(), found.residual())
                                    .withJitter(jitter)
                                    .withSolver(Evidence.Solver.valueOf(
                                            found.method().name())));
                }
            }
            jitter = attempt == 0 ? FIRST_JITTER * solver.unit() : 10 * jitter;
        }
        throw new NumericalException(
                "The Gram matrix isn't positive semi-definite on these rows: it can't be factored even with "
                        + Numbers.rounded(lambda + jitter / 10, 2)
                        + " added to its diagonal. If the kernel is assumed, verify it.");
    }

    /** A solved system, with the factor that a model keeps. */
    public record Factored(SymmetricSystem system, Cholesky factor) {}

    /** Solves the system by a factor in doubles. */
    public static Factored factor(SymmetricTiles matrix, double lambda, double[][] rightSides, Execution execution) {
        try (Arena arena = Arena.forOrder(matrix.size(), execution)) {
            LinearSolver solver = new LinearSolver(arena, matrix);
            SymmetricSystem system = solve(solver, lambda, rightSides, 0, LinearSolver.Need.FACTOR);
            return new Factored(system, solver.factor().moveToHeap());
        }
    }
}
