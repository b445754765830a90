package dev.gramian.machines.internal.optimise;

/** A differentiable function. Where it has no value it returns infinity, and may leave the gradient as it is. */
@FunctionalInterface
public interface DifferentiableFunction {
    /** Returns the value at a point, and writes the gradient there. */
    double evaluate(double[] point, double[] gradient);
}
