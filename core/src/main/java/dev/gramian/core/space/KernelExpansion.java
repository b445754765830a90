package dev.gramian.core.space;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An immutable function {@code f = Σαᵢk(xᵢ, ·)}, an element of a {@link ReproducingSpace}.
 *
 * @param <T> the type of the inputs
 */
public final class KernelExpansion<T> {
    final Kernel<T> kernel;
    final List<T> points;
    final double[] coefficients;

    KernelExpansion(Kernel<T> kernel, List<T> points, double[] coefficients) {
        this.kernel = kernel;
        this.points = points;
        this.coefficients = Require.finite(coefficients);
    }

    /**
     * {@return {@code f(x)}}
     *
     * @param x an input in the kernel's domain
     * @throws NumericalException if it overflows
     */
    public double apply(T x) {
        return finite(IntStream.range(0, coefficients.length)
                .mapToDouble(i -> coefficients[i] * kernel.apply(points.get(i), x))
                .sum());
    }

    /** {@return the points {@code xᵢ}} */
    public List<T> points() {
        return Values.snapshots(points);
    }

    /** {@return the coefficients {@code αᵢ}} */
    public double[] coefficients() {
        return coefficients.clone();
    }

    static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new NumericalException("A sum over a kernel expansion overflows. Scale its coefficients.");
        }
        return value;
    }
}
