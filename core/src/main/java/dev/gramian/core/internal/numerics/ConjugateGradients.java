package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.ProgressMeter;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Preconditioned conjugate gradients for {@code (A + shift·I)x = b}. The right sides share each product with {@code A}. */
final class ConjugateGradients {

    /** The pace of the first few iterations says little about that of the rest. */
    private static final int SETTLED = 20;

    enum Outcome {
        CONVERGED,
        TOO_SLOW,
        INDEFINITE
    }

    private final SymmetricOperator matrix;
    private final double shift;
    private final UnaryOperator<double[][]> preconditioner;
    private final int mostIterations;
    private int iterations;

    /** @param mostIterations for all the calls of {@link #improve} together */
    ConjugateGradients(
            SymmetricOperator matrix, double shift, UnaryOperator<double[][]> preconditioner, int mostIterations) {
        this.matrix = matrix;
        this.shift = shift;
        this.preconditioner = preconditioner;
        this.mostIterations = mostIterations;
    }

    int iterations() {
        return iterations;
    }

    /** Moves each solution until its residual, which is given and kept up to date, is no longer than a tolerance. It starts no longer than about 1. */
    Outcome improve(double[][] solutions, double[][] residuals, double tolerance) {
        int n = matrix.size();
        double[][] directions = new double[solutions.length][n];
        double[] energies = new double[solutions.length];
        ProgressMeter meter = new ProgressMeter(matrix.arena().execution(), "Solving", 100);
        double progress = 0;
        while (true) {
            double[] lengths = Stream.of(residuals).mapToDouble(Vectors::norm).toArray();
            int[] open = IntStream.range(0, lengths.length)
                    .filter(v -> lengths[v] > tolerance)
                    .toArray();
            progress = Math.max(
                    progress, StrictMath.log(DoubleStream.of(lengths).max().orElse(0)) / StrictMath.log(tolerance));
            // The pace tends to rise, so the forecast has to be well over the limit.
            if (open.length == 0
                    || iterations >= mostIterations
                    || (iterations >= Math.min(SETTLED, mostIterations / 3)
                            && iterations > 3 * progress * mostIterations)) {
                meter.advanceTo(100);
                return open.length == 0 ? Outcome.CONVERGED : Outcome.TOO_SLOW;
            }
            meter.advanceTo((long) (99 * progress));
            double[][] steps = preconditioner.apply(pick(residuals, open));
            for (int k = 0; k < open.length; k++) {
                int v = open[k];
                double energy = Loops.dot(residuals[v], steps[k], n);
                Loops.addScaled(steps[k], energies[v] > 0 ? energy / energies[v] : 0, directions[v], n);
                directions[v] = steps[k];
                energies[v] = energy;
            }
            double[][] images = matrix.multiply(steps);
            iterations++;
            for (int k = 0; k < open.length; k++) {
                int v = open[k];
                Loops.addScaled(images[k], shift, steps[k], n);
                double curvature = Loops.dot(steps[k], images[k], n);
                if (!(curvature > 0)) {
                    meter.advanceTo(100);
                    return Outcome.INDEFINITE;
                }
                Loops.addScaled(solutions[v], energies[v] / curvature, steps[k], n);
                Loops.addScaled(residuals[v], -energies[v] / curvature, images[k], n);
            }
        }
    }

    private static double[][] pick(double[][] vectors, int[] chosen) {
        return IntStream.of(chosen).mapToObj(v -> vectors[v]).toArray(double[][]::new);
    }
}
