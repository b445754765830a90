package dev.gramian.machines.internal;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.Symmetric;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The solution of {@code (A + λI)x = b} for a positive semi-definite {@code A} and several {@code b}.
 *
 * @param jitter what had to be added to {@code λ}
 * @param residual the largest {@code ‖(A + (λ + jitter)I)x − b‖ / ‖b‖}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record SymmetricSystem(Cholesky factor, double[][] solutions, double jitter, double residual) {
    /** About the square root of a double's precision, where the errors from the jitter and from rounding balance. */
    private static final double FIRST_JITTER = 1e-8;

    private static final int JITTERS = 3;

    /** A solve whose residual is larger than this hasn't converged. */
    private static final double ACCEPTED_RESIDUAL = 1e-6;

    /** Solves the system, with the least jitter, if any, that lets it be factored and solved accurately. */
    public static SymmetricSystem solve(
            double[][] triangle, double lambda, double[][] rightSides, Execution execution) {
        double unit = meanDiagonal(triangle);
        double jitter = 0;
        for (int attempt = 0; attempt <= JITTERS; attempt++) {
            Optional<Cholesky> factor = Cholesky.factor(triangle, lambda + jitter, execution);
            if (factor.isPresent()) {
                double[][] solutions =
                        Arrays.stream(rightSides).map(double[]::clone).toArray(double[][]::new);
                factor.get().solve(solutions, execution);
                double residual = residual(triangle, lambda + jitter, solutions, rightSides, execution);
                if (!Double.isFinite(residual)) {
                    throw new NumericalException("The solution overflows. Scale the inputs and the targets.");
                }
                if (residual <= ACCEPTED_RESIDUAL || attempt == JITTERS) {
                    return new SymmetricSystem(factor.get(), solutions, jitter, residual);
                }
            }
            jitter = attempt == 0 ? FIRST_JITTER * unit : 10 * jitter;
        }
        throw new NumericalException(
                "The Gram matrix isn't positive semi-definite on these rows: it can't be factored even with "
                        + Numbers.rounded(lambda + jitter / 10, 2)
                        + " added to its diagonal. If the kernel is assumed, verify it.");
    }

    /** Returns the size of a typical diagonal entry, or 1 if they are all 0. */
    public static double meanDiagonal(double[][] triangle) {
        double mean = IntStream.range(0, triangle.length)
                .mapToDouble(i -> Math.abs(triangle[i][i]) / triangle.length)
                .sum();
        return mean > 0 ? mean : 1;
    }

    public boolean isAccurate() {
        return residual <= ACCEPTED_RESIDUAL;
    }

    /** Returns the evidence of a fit that consists of this solve. */
    public Evidence evidence() {
        return Evidence.of(isAccurate(), 0, residual).withJitter(jitter);
    }

    private static double residual(
            double[][] triangle, double shift, double[][] solutions, double[][] rightSides, Execution execution) {
        double[][] errors = Symmetric.multiply(triangle, solutions, execution);
        double largest = 0;
        for (int s = 0; s < errors.length; s++) {
            Loops.addScaled(errors[s], shift, solutions[s], triangle.length);
            Loops.addScaled(errors[s], -1, rightSides[s], triangle.length);
            largest = Math.max(
                    largest, Vectors.norm(errors[s]) / Math.max(Vectors.norm(rightSides[s]), Double.MIN_NORMAL));
        }
        return largest;
    }
}
