package dev.gramian.core.space;

import dev.gramian.core.Gram;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A kernel's reproducing kernel Hilbert space: the functions {@code Σαᵢk(xᵢ, ·)}, with
 * {@code ⟨f, g⟩ = ΣΣαᵢβⱼk(xᵢ, zⱼ)}, so that {@code ⟨f, k(x, ·)⟩ = f(x)}.
 *
 * <p>Its methods refuse, with an {@link InvalidInputException}, a function that was made with another kernel object.
 *
 * @param <T> the type of the inputs
 */
public final class ReproducingSpace<T> implements HilbertSpace<KernelExpansion<T>> {
    private final Kernel<T> kernel;

    private ReproducingSpace(Kernel<T> kernel) {
        this.kernel = kernel;
    }

    /**
     * {@return the space of a kernel}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> ReproducingSpace<T> of(Kernel<T> kernel) {
        return new ReproducingSpace<>(Objects.requireNonNull(kernel, "kernel"));
    }

    /**
     * {@return {@code k(x, ·)}, the image of an input}
     *
     * @param x an input in the kernel's domain
     */
    public KernelExpansion<T> feature(T x) {
        return expansion(List.of(x), new double[] {1});
    }

    /**
     * {@return {@code Σαᵢk(xᵢ, ·)}}
     *
     * @param points inputs in the kernel's domain; with none, the function is 0
     * @param coefficients a finite number for each
     */
    public KernelExpansion<T> expansion(List<? extends T> points, double[] coefficients) {
        Require.that(
                coefficients.length == points.size(),
                "The number of coefficients",
                "that of the points, " + points.size(),
                coefficients.length);
        kernel.diagonal(points);
        return new KernelExpansion<>(kernel, Values.snapshots(points), coefficients.clone());
    }

    @Override
    public KernelExpansion<T> add(KernelExpansion<T> f, KernelExpansion<T> g) {
        return new KernelExpansion<>(
                kernel,
                Stream.concat(own(f).points.stream(), own(g).points.stream()).toList(),
                DoubleStream.concat(Arrays.stream(f.coefficients), Arrays.stream(g.coefficients))
                        .toArray());
    }

    @Override
    public KernelExpansion<T> scale(double factor, KernelExpansion<T> f) {
        Require.finite("A factor", factor);
        return new KernelExpansion<>(
                kernel,
                own(f).points,
                Arrays.stream(f.coefficients).map(alpha -> factor * alpha).toArray());
    }

    @Override
    public double innerProduct(KernelExpansion<T> f, KernelExpansion<T> g) {
        return KernelExpansion.finite(Loops.dot(values(f, own(g).points), g.coefficients, g.coefficients.length));
    }

    /**
     * {@return the orthogonal projection of a function on the span of some inputs' images} It has the same values on
     * them and no greater norm. Directions that are lost in rounding are dropped. The time is cubic in the inputs.
     *
     * @param f the function
     * @param points the inputs
     */
    public KernelExpansion<T> project(KernelExpansion<T> f, List<? extends T> points) {
        int n = points.size();
        double[] values = values(f, points);
        double[] coefficients = new double[n];
        if (n > 0) {
            // On a unit diagonal, a short image counts for as much as a long one.
            double[][] gram = kernel.gram(points).toArray();
            double[] units = IntStream.range(0, n)
                    .mapToDouble(i -> gram[i][i] > 0 ? 1 / Math.sqrt(gram[i][i]) : 0)
                    .toArray();
            for (int i = 0; i < n; i++) {
                Loops.multiply(gram[i], units, n);
                Loops.affine(gram[i], units[i], 0, n);
            }
            Loops.multiply(values, units, n);
            Decompositions.Eigen eigen = Decompositions.eigen(gram, Execution.defaults());
            for (int e = n - 1; e >= 0 && eigen.values()[e] > 4 * n * Math.ulp(eigen.values()[n - 1]); e--) {
                Loops.addScaled(
                        coefficients,
                        Loops.dot(eigen.vectors()[e], values, n) / eigen.values()[e],
                        eigen.vectors()[e],
                        n);
            }
            Loops.multiply(coefficients, units, n);
        }
        return expansion(points, coefficients);
    }

    private double[] values(KernelExpansion<T> f, List<? extends T> points) {
        Gram gram = kernel.gram(points, own(f).points);
        return IntStream.range(0, points.size())
                .mapToDouble(i -> Loops.dot(gram.row(i), f.coefficients, f.coefficients.length))
                .toArray();
    }

    private KernelExpansion<T> own(KernelExpansion<T> f) {
        if (f.kernel != kernel) {
            throw new InvalidInputException("This function belongs to the space of another kernel object: "
                    + Values.brief(f.kernel.toString()) + ".");
        }
        return f;
    }
}
