package dev.gramian.kernels.internal.coordinate;

import java.util.function.DoubleUnaryOperator;

/** The derivative of a product over coordinates, with no division by a factor that may be 0. */
final class ProductRule {
    private ProductRule() {}

    /** Returns the derivative of {@code Πᵢ f((xᵢ − zᵢ)/σ)} by {@code σ}. */
    static double bySigma(double[] x, double[] z, double sigma, DoubleUnaryOperator f, DoubleUnaryOperator slope) {
        double product = 1;
        double derivative = 0;
        for (int i = 0; i < x.length; i++) {
            double t = (x[i] - z[i]) / sigma;
            double factor = f.applyAsDouble(t);
            derivative = derivative * factor - product * slope.applyAsDouble(t) * t / sigma;
            product *= factor;
        }
        return derivative;
    }
}
