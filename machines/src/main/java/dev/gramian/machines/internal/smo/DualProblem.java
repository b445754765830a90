package dev.gramian.machines.internal.smo;

import dev.gramian.core.internal.numerics.Vectors;

/**
 * Maximise {@code Σ tᵢβᵢ − ½ΣΣ βᵢβⱼ·k(xᵢ, xⱼ)} subject to {@code Σβᵢ = 0} and {@code lowerᵢ ≤ βᵢ ≤ upperᵢ}.
 *
 * <p>For classification {@code tᵢ = yᵢ} and {@code βᵢ = yᵢαᵢ}. The arrays run in parallel: variable {@code i} belongs
 * to training row {@code rows[i]}.
 */
public final class DualProblem {
    final int[] rows;
    final double[] lower;
    final double[] upper;
    final double[] beta;

    /** {@code tᵢ − Σⱼ βⱼ·k(xᵢ, xⱼ)}. */
    final double[] gradient;

    // 0 where a variable can move that way, and infinity where it can't. Adding these to the gradient leaves the
    // passes over the variables with no branch to mispredict.
    final double[] cannotRise;
    final double[] cannotFall;

    /** Starts from {@code β = 0}. */
    public DualProblem(int[] rows, double[] targets, double[] lower, double[] upper) {
        this(rows, lower, upper, new double[rows.length], targets.clone());
    }

    /** Starts from other values, whose sum is then kept in place of 0. */
    public DualProblem startingAt(double[] start) {
        return new DualProblem(rows, lower, upper, start, gradient);
    }

    private DualProblem(int[] rows, double[] lower, double[] upper, double[] beta, double[] gradient) {
        this.rows = rows;
        this.lower = lower;
        this.upper = upper;
        this.beta = beta;
        this.gradient = gradient;
        cannotRise = new double[rows.length];
        cannotFall = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            set(i, beta[i]);
        }
    }

    /** Sets a variable, and leaves the gradient to be brought up to date. */
    void set(int i, double value) {
        beta[i] = value;
        cannotRise[i] = canRise(i) ? 0 : Double.POSITIVE_INFINITY;
        cannotFall[i] = canFall(i) ? 0 : Double.POSITIVE_INFINITY;
    }

    int size() {
        return rows.length;
    }

    private boolean canRise(int i) {
        return beta[i] < upper[i];
    }

    private boolean canFall(int i) {
        return beta[i] > lower[i];
    }

    boolean isFree(int i) {
        return canRise(i) && canFall(i);
    }

    /** Says whether a variable is at a bound, and would be in no violating pair if the extreme gradients were these. */
    boolean isSettled(int i, double highest, double lowest) {
        return canRise(i) ? !canFall(i) && gradient[i] < lowest : gradient[i] > highest;
    }

    /** Returns the highest gradient of a variable that can rise. At the optimum it is at most {@link #lowest}. */
    double highest() {
        int i = extreme(1, gradient, cannotRise);
        return gradient[i] - cannotRise[i];
    }

    /** Returns the lowest gradient of a variable that can fall. */
    double lowest() {
        int i = extreme(-1, gradient, cannotFall);
        return gradient[i] + cannotFall[i];
    }

    /** Returns the first index at which {@code sign·value − penalty} is greatest. */
    static int extreme(double sign, double[] values, double[] penalties) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < values.length; k++) {
            double value = sign * values[k] - penalties[k];
            if (value > most) {
                most = value;
                best = k;
            }
        }
        return best;
    }

    /** Returns the problem in some of the variables, with the others held where they are. */
    DualProblem restrictTo(int[] variables) {
        return new DualProblem(
                rowsOf(variables),
                Vectors.pick(lower, variables),
                Vectors.pick(upper, variables),
                Vectors.pick(beta, variables),
                Vectors.pick(gradient, variables));
    }

    int[] rowsOf(int[] variables) {
        int[] picked = new int[variables.length];
        for (int k = 0; k < picked.length; k++) {
            picked[k] = rows[variables[k]];
        }
        return picked;
    }
}
