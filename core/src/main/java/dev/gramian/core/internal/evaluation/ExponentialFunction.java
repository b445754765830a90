package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;

/** {@code exp(rate·t)}. */
public interface ExponentialFunction extends ScalarFunction {
    double rate();

    @Override
    default double value(double argument) {
        return Math.exp(rate() * argument);
    }

    @Override
    default void values(double[] arguments, int n, double[] scratch) {
        Exponentials.apply(arguments, rate(), n, scratch);
    }

    @Override
    default double slope(double argument) {
        return rate() * value(argument);
    }

    @Override
    default void slopes(double[] arguments, int n, double[] scratch) {
        values(arguments, n, scratch);
        Loops.affine(arguments, rate(), 0, n);
    }
}
