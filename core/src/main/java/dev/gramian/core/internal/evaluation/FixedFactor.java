package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;

/** Multiplication by a given number, which is no hyperparameter unless a subclass makes it one. */
public class FixedFactor implements ScalarFunction {
    private final double factor;

    public FixedFactor(double factor) {
        this.factor = factor;
    }

    @Override
    public final double value(double argument) {
        return factor * argument;
    }

    @Override
    public final void values(double[] arguments, int n, double[] scratch) {
        Loops.affine(arguments, factor, 0, n);
    }

    @Override
    public final double slope(double argument) {
        return factor;
    }
}
