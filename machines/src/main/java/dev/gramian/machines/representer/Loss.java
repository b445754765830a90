package dev.gramian.machines.representer;

import java.util.stream.DoubleStream;

/**
 * A loss of a function's values on the training rows. It needn't be convex, smooth or a sum over the rows, and it may
 * be positive infinity where values are forbidden. It is called on one thread, and must not keep or change its argument.
 */
@FunctionalInterface
public interface Loss {
    /**
     * {@return the loss}
     *
     * @param fitted {@code f(xᵢ)} for each training row
     */
    double value(double[] fitted);

    /**
     * {@return the derivative by each fitted value} By default it comes from central differences, which take two
     * values of the loss for each row. Override it for more than a few hundred rows.
     *
     * @param fitted {@code f(xᵢ)} for each training row
     */
    default double[] gradient(double[] fitted) {
        double[] moved = fitted.clone();
        double size = DoubleStream.of(fitted).map(Math::abs).average().orElse(0);
        double[] gradient = new double[fitted.length];
        for (int i = 0; i < gradient.length; i++) {
            double step = 1e-6 * (size > 0 ? Math.max(size, Math.abs(fitted[i])) : 1);
            moved[i] = fitted[i] + step;
            double above = value(moved);
            moved[i] = fitted[i] - step;
            gradient[i] = (above - value(moved)) / (2 * step);
            moved[i] = fitted[i];
        }
        return gradient;
    }
}
