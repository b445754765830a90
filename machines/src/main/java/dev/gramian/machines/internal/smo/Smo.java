package dev.gramian.machines.internal.smo;

/**
 * Sequential minimal optimisation (Platt, 1998) on a working set whose Gram matrix is in memory. Each step takes the
 * variable with the highest gradient among those that can rise, and the partner that gains the most with it, by the
 * second-order rule of Fan, Chen and Lin (2005).
 */
final class Smo {
    private static final double LEAST_CURVATURE = 1e-200;

    private final DualProblem problem;
    private final double[][] gram;
    private final int n;
    private final double[] diagonal;

    private final double[] gains;

    Smo(DualProblem problem, double[][] gram) {
        this.problem = problem;
        this.gram = gram;
        n = problem.size();
        diagonal = new double[n];

        gains = new double[n];
        for (int k = 0; k < n; k++) {
            diagonal[k] = gram[k][k];
        }
    }

    /** Steps until no pair's gradients differ by the tolerance, or for at most some steps. Returns the steps taken. */
    int run(double tolerance, int mostSteps) {
        int steps = 0;
        while (steps < mostSteps && step(tolerance)) {
            steps++;
        }
        return steps;
    }

    private boolean step(double tolerance) {
        double[] gradient = problem.gradient;
        int i = DualProblem.extreme(1, gradient, problem.cannotRise);
        double highest = gradient[i] - problem.cannotRise[i];
        gains(gains, highest, gradient, problem.cannotFall, diagonal[i], diagonal, gram[i], n);
        int j = DualProblem.extreme(1, gains, problem.cannotFall);
        if (!(gains[j] > 0) || (highest - gradient[j] < tolerance && !(highest - problem.lowest() >= tolerance))) {
            return false;
        }
        double[] beta = problem.beta;
        double rise = problem.upper[i] - beta[i];
        double fall = beta[j] - problem.lower[j];
        double curvature = Math.max(diagonal[i] + diagonal[j] - 2 * gram[i][j], LEAST_CURVATURE);
        double step = Math.min((highest - gradient[j]) / curvature, Math.min(rise, fall));
        problem.set(i, step == rise ? problem.upper[i] : Math.min(beta[i] + step, problem.upper[i]));
        problem.set(j, step == fall ? problem.lower[j] : Math.max(beta[j] - step, problem.lower[j]));
        descend(gradient, step, gram[i], gram[j], n);
        return true;
    }

    /** Writes each partner's gain, gap²/curvature, with the sign of the gap. */
    private static void gains(
            double[] out,
            double highest,
            double[] gradient,
            double[] penalties,
            double own,
            double[] diagonal,
            double[] row,
            int n) {
        for (int k = 0; k < n; k++) {
            double gap = highest - gradient[k] - penalties[k];
            out[k] = gap * Math.abs(gap) / (Math.abs(own + diagonal[k] - 2 * row[k]) + LEAST_CURVATURE);
        }
    }

    private static void descend(double[] gradient, double step, double[] risen, double[] fallen, int n) {
        for (int k = 0; k < n; k++) {
            gradient[k] -= step * (risen[k] - fallen[k]);
        }
    }
}
