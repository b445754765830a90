package dev.gramian.kernels;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.VectorMap;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.kernels.internal.radial.TaylorFeatures;
import dev.gramian.kernels.internal.random.Fastfood;
import dev.gramian.kernels.internal.random.FourierFeatures;
import java.util.stream.IntStream;

/**
 * Feature maps that aren't some catalogue kernel's own. For the others, ask the kernel: {@code polynomial(2, 0)} has the
 * distinct quadratic monomials, {@code linear().pow(2)} all the products {@code xᵢxⱼ}, and {@code linear()} composed
 * with a {@link VectorMap} has {@code Ax}.
 */
public final class FeatureMaps {
    private FeatureMaps() {}

    /**
     * {@return random Fourier features, {@code √(2k(0)/N)·(cos ω·x, sin ω·x)}} Their inner product is unbiased for the
     * kernel, with a deviation of at most {@code k(0)·√(2/N)}. They take {@code 4dN} bytes, and {@code dN} steps a row.
     *
     * @param kernel one with a {@linkplain Kernel#spectralLaw spectral law}
     * @param dimension the length {@code d} of the inputs
     * @param features {@code N}, from 1 to 2²⁴, which is twice the number of frequencies
     * @param seed the same seed gives the same map
     * @throws InvalidInputException if the kernel has no law in that dimension, or a size is out of range
     */
    public static FeatureMap<double[]> fourier(Kernel<double[]> kernel, int dimension, int features, long seed) {
        return Nodes.featureMap(FourierFeatures.draw(Nodes.of(kernel), dimension, features, seed));
    }

    /**
     * {@return Fastfood's features: those of {@link #fourier}, with a structured matrix of frequencies} They take
     * {@code 14N} bytes, and {@code N log d} steps a row. They are unbiased too, with a slightly larger variance.
     *
     * @param kernel a Gaussian, Laplacian, Matérn, Cauchy or rational quadratic, or sums, products and multiples of them
     * @param dimension the length {@code d} of the inputs, from 1 to 2²²
     * @param features {@code N}, from 1 to 2²⁴, which is twice the number of frequencies
     * @param seed the same seed gives the same map
     * @throws InvalidInputException if the kernel is none of those, or a size is out of range
     */
    public static FeatureMap<double[]> fastfood(Kernel<double[]> kernel, int dimension, int features, long seed) {
        return Nodes.featureMap(Fastfood.draw(Nodes.of(kernel), dimension, features, seed));
    }

    /**
     * {@return {@code (1, x, …, x^p)}} Its kernel is {@code Σ(xz)^s}, which is not {@code (1 + xz)^p}.
     *
     * @param degree {@code p}, from 0 to 10,000
     * @throws InvalidInputException if it isn't
     */
    public static FeatureMap<Double> powers(int degree) {
        Require.between("The degree", degree, 0, 10_000);
        return FeatureMap.of(
                IntStream.rangeClosed(0, degree)
                        .mapToObj(s -> s == 0 ? "1" : s == 1 ? "x" : "x^" + s)
                        .toList(),
                x -> IntStream.rangeClosed(0, degree)
                        .mapToDouble(s -> Math.pow(x, s))
                        .toArray());
    }

    /**
     * {@return the Gaussian's Taylor features, {@code exp(−‖x‖²/2σ²)·xⁱ/(σ^s·√(i₁!…i_d!))} up to a degree} There are
     * {@code C(d + degree, degree)}, and their kernel tends to the Gaussian once the degree passes {@code ‖x‖‖z‖/σ²}.
     *
     * @param sigma {@code σ > 0}
     * @param dimension the length {@code d} of the inputs
     * @param degree the highest degree {@code s}, from 0 to 300
     * @throws InvalidInputException if one is out of range, or the features are too many to list
     */
    public static FeatureMap<double[]> gaussianTaylor(double sigma, int dimension, int degree) {
        return Nodes.featureMap(TaylorFeatures.of(sigma, dimension, degree));
    }
}
