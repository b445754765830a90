package dev.gramian.machines.internal.optimise;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;

/**
 * Minimises a smooth function within bounds, by projected L-BFGS (Liu and Nocedal, 1989, for the method without
 * bounds).
 *
 * <p>Variables that the gradient presses against a bound are held there, the rest take a quasi-Newton step, and a
 * backtracking line search shortens it until Armijo's condition holds. Hipparchus has no gradient method that takes
 * bounds.
 */
public final class BoundedLbfgs {
    private static final double SUFFICIENT_DECREASE = 1e-4;
    private static final int MOST_SHORTENINGS = 40;

    private final DifferentiableFunction function;
    private final double[] lower;
    private final double[] upper;
    private final LbfgsHistory history;
    private double[] point;
    private double[] gradient;
    private double value;
    private int steps;

    /** Starts at the point of the box that is nearest to a given one, remembering at most some steps. */
    public BoundedLbfgs(DifferentiableFunction function, double[] start, double[] lower, double[] upper, int memory) {
        this.function = function;
        this.lower = lower;
        this.upper = upper;
        history = new LbfgsHistory(memory);
        point = project(start.clone());
        gradient = new double[start.length];
        value = function.evaluate(point, gradient);
    }

    /** Takes a step, and says whether it lowered the function. */
    public boolean step() {
        Parallel.checkInterrupt();
        if (!Double.isFinite(value)) {
            return false;
        }
        if (!history.isEmpty()) {
            double[] direction = freeGradient();
            history.solve(direction);
            if (search(withoutHeld(direction), 1)) {
                return true;
            }
            history.clear();
        }
        double[] steepest = freeGradient();
        double length = Vectors.norm(steepest);
        return length > 0 && search(steepest, 1 / length);
    }

    private boolean search(double[] ascent, double firstLength) {
        int n = point.length;
        double[] slope = new double[n];
        double length = firstLength;
        for (int attempt = 0; attempt < MOST_SHORTENINGS; attempt++) {
            double[] next = point.clone();
            Loops.addScaled(next, -length, ascent, n);
            double[] move = project(next).clone();
            Loops.addScaled(move, -1, point, n);
            double expected = Loops.dot(move, gradient, n);
            double reached = expected < 0 ? function.evaluate(next, slope) : Double.NaN;
            if (reached < value && reached <= value + SUFFICIENT_DECREASE * expected) {
                accept(next, reached, slope, move);
                return true;
            }
            if (Math.abs(expected) < Math.ulp(value)) {
                return false;
            }
            // The least of the parabola through both values and the first slope.
            double share = -expected / (2 * (reached - value - expected));
            length *= Double.isFinite(reached) ? Math.max(0.1, Math.min(0.5, share)) : 0.25;
        }
        return false;
    }

    private void accept(double[] next, double reached, double[] slope, double[] move) {
        double[] change = new double[move.length];
        for (int k = 0; k < change.length; k++) {
            // A variable that stays at its bound says nothing of the curvature among the free ones.
            change[k] = move[k] == 0 ? 0 : slope[k] - gradient[k];
        }
        history.add(move, change);
        point = next;
        gradient = slope;
        value = reached;
        steps++;
    }

    private double[] project(double[] values) {
        for (int k = 0; k < values.length; k++) {
            values[k] = values[k] < lower[k] ? lower[k] : values[k] > upper[k] ? upper[k] : values[k];
        }
        return values;
    }

    private double[] withoutHeld(double[] values) {
        for (int k = 0; k < values.length; k++) {
            if (gradient[k] > 0 ? point[k] <= lower[k] : point[k] >= upper[k]) {
                values[k] = 0;
            }
        }
        return values;
    }

    /** Returns the gradient, with 0 for each variable that it presses against a bound. */
    public double[] freeGradient() {
        return withoutHeld(gradient.clone());
    }

    public double[] point() {
        return point.clone();
    }

    public double value() {
        return value;
    }

    public int steps() {
        return steps;
    }
}
