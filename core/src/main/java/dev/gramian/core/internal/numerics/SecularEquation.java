package dev.gramian.core.internal.numerics;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.stream.DoubleStream;

/**
 * The eigenpairs of {@code D + ρzz'}, where the diagonal {@code D} increases strictly, {@code ρ > 0}, and {@code z} has
 * no zero and a length of at most 1. The eigenvalues are the roots of {@code 1/ρ + Σzⱼ²/(dⱼ − λ)}, one after each pole
 * {@code dⱼ}.
 *
 * <p>A root is kept as an offset from its nearest pole, so that its distance from every pole is accurate. The vectors
 * come from the {@code z} for which the computed roots are exact, which keeps them orthogonal (Gu and Eisenstat, 1994).
 */
final class SecularEquation {
    private static final int MOST_STEPS = 200;
    private static final int TASK = 128;

    private final double[] poles;
    private final double[] squares;
    private final double rho;
    private final double[] origins;
    private final double[] offsets;
    private final double[] exact;

    SecularEquation(double[] poles, double[] z, double rho, Execution execution) {
        int n = poles.length;
        this.poles = poles;
        this.rho = rho;
        squares = DoubleStream.of(z).map(entry -> entry * entry).toArray();
        origins = new double[n];
        offsets = new double[n];
        exact = new double[n];
        Parallel.run(execution, Parallel.blocks(n, TASK), (task, workspace) -> {
            for (int i = task * TASK; i < Math.min(n, (task + 1) * TASK); i++) {
                solve(i);
            }
        });
        Parallel.run(execution, Parallel.blocks(n, TASK), (task, workspace) -> {
            for (int j = task * TASK; j < Math.min(n, (task + 1) * TASK); j++) {
                exact[j] = Math.copySign(Math.sqrt(exactSquare(j)), z[j]);
            }
        });
    }

    double value(int i) {
        return origins[i] + offsets[i];
    }

    double[] vector(int i) {
        double origin = origins[i];
        double offset = offsets[i];
        double[] vector = new double[poles.length];
        for (int j = 0; j < vector.length; j++) {
            vector[j] = exact[j] / (poles[j] - origin - offset);
        }
        Loops.affine(vector, 1 / Math.sqrt(Loops.dot(vector, vector, vector.length)), 0, vector.length);
        return vector;
    }

    /** Returns {@code ρzⱼ²} by Löwner's formula. */
    private double exactSquare(int j) {
        double pole = poles[j];
        double product = 1;
        for (int i = 0; i < poles.length; i++) {
            product *= (origins[i] - pole + offsets[i]) / (i == j ? 1 : poles[i] - pole);
        }
        return product;
    }

    /**
     * Finds a root. Each step stands in for the terms on either side by one term at the neighbouring pole, with the same
     * slope, and solves that. A step that leaves the bracket is replaced by bisection.
     */
    private void solve(int i) {
        boolean last = i == poles.length - 1;
        // The last root is within ρ of its pole, so a pole of no weight can be imagined beyond it.
        double gap = last ? 4 * rho : poles[i + 1] - poles[i];
        double origin = poles[i];
        double x = gap / 2;
        double low = 0;
        double high = x;
        for (int step = 0; step < MOST_STEPS; step++) {
            Sum below = sum(0, i + 1, 1, origin, x);
            Sum above = sum(poles.length - 1, i, -1, origin, x);
            double f = 1 / rho + below.value + above.value;
            if (step == 0 && f < 0 && !last) {
                // The root is nearer to the pole above. From here on the gap is signed, and leads to the other pole.
                origin = poles[i + 1];
                gap = -gap;
                x = -x;
                high = 0;
            }
            low = f < 0 ? x : low;
            high = f < 0 ? high : x;
            double near = gap > 0 ? below.slope : above.slope;
            double far = gap > 0 ? above.slope : below.slope;
            double next = root(f + near * x - far * (gap - x), near * x * x, far * (gap - x) * (gap - x), gap);
            if (Math.abs(f) <= Math.ulp(1.0) * (1 / rho - below.value + above.value)
                    || Math.min(Math.abs(next - x), high - low) <= 2 * Math.ulp(x)) {
                origins[i] = origin;
                offsets[i] = x;
                return;
            }
            x = next > low && next < high ? next : (low + high) / 2;
        }
        throw new NumericalException("An eigenvalue didn't converge. Scale the inputs.");
    }

    /** Returns the root of {@code constant − near/x + far/(gap − x)} that is between 0 and the gap. */
    private static double root(double constant, double near, double far, double gap) {
        double b = constant * gap + near + far;
        double difference = constant * gap - near + far;
        double radical = Math.sqrt(difference * difference + 4 * near * far);
        return b > 0 ? 2 * near * gap / (b + radical) : (b - radical) / (2 * constant);
    }

    private record Sum(double value, double slope) {}

    /** Sums some terms and their derivatives, towards the root so that the large ones tend to come last. */
    private Sum sum(int from, int to, int direction, double origin, double offset) {
        double value = 0;
        double slope = 0;
        for (int j = from; j != to; j += direction) {
            double inverse = 1 / (poles[j] - origin - offset);
            double term = squares[j] * inverse;
            value += term;
            slope += term * inverse;
        }
        return new Sum(value, slope);
    }
}
