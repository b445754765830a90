package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;

/** Multiplication by a number that is not a hyperparameter. */
public record FixedFactor(double factor) implements ScalarFunction {
    @Override
    public double value(double argument) {
        return factor * argument;
    }

    @Override
    public void values(double[] arguments, int n, double[] scratch) {
        Loops.affine(arguments, factor, 0, n);
    }

    @Override
    public double slope(double argument) {
        return factor;
    }
}
