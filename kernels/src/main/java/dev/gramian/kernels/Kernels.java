package dev.gramian.kernels;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.internal.coordinate.LaplacianL1;
import dev.gramian.kernels.internal.dot.Linear;
import dev.gramian.kernels.internal.dot.Polynomial;
import dev.gramian.kernels.internal.radial.Gaussian;
import dev.gramian.kernels.internal.radial.Laplacian;

/**
 * The catalogue of kernels. Below, {@code r} is the distance {@code ‖x − z‖}.
 *
 * <p>Each is on dense vectors unless it is given an {@link InnerProductSpace}. A parameter outside its range throws an
 * {@link InvalidInputException} that names the rule. A length scale {@code σ} runs from 1e-150 to 1e150.
 */
public final class Kernels {
    private static final Catalogue CATALOGUE = Catalogue.empty()
            .with(Linear.ENTRY)
            .with(Polynomial.ENTRY)
            .with(Gaussian.ENTRY)
            .with(Laplacian.ENTRY)
            .with(LaplacianL1.ENTRY);

    private Kernels() {}

    /** {@return the names of these kernels, for parsing expressions} */
    public static Catalogue catalogue() {
        return CATALOGUE;
    }

    /**
     * {@return the similarity on dense vectors that an expression stands for} It is a {@link Kernel} or a
     * {@link ConditionalKernel} wherever the rules make it one. For other inputs, use the {@link #catalogue}.
     *
     * @param expression such as {@code 2*gaussian(sigma=1) + linear}
     * @throws InvalidInputException if it can't be read
     */
    public static Similarity<double[]> parse(String expression) {
        return CATALOGUE.parse(expression, double[].class);
    }

    /** {@return {@code ⟨x, z⟩}} */
    public static Kernel<double[]> linear() {
        return linear(0);
    }

    /**
     * {@return {@code ⟨x, z⟩ + c}}
     *
     * @param offset {@code c ≥ 0}
     */
    public static Kernel<double[]> linear(double offset) {
        return linear(offset, InnerProductSpace.dense());
    }

    /**
     * {@return {@code ⟨x, z⟩ + c}, in any space}
     *
     * @param <T> the type of the inputs
     * @param offset {@code c ≥ 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> linear(double offset, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Linear(offset), space);
    }

    /**
     * {@return {@code (⟨x, z⟩ + c)^p}}
     *
     * @param degree {@code p ≥ 0}
     * @param offset {@code c ≥ 0}
     */
    public static Kernel<double[]> polynomial(int degree, double offset) {
        return polynomial(degree, offset, 1);
    }

    /**
     * {@return {@code (a⟨x, z⟩ + c)^p}}
     *
     * @param degree {@code p ≥ 0}
     * @param offset {@code c ≥ 0}
     * @param scale {@code a > 0}
     */
    public static Kernel<double[]> polynomial(int degree, double offset, double scale) {
        return polynomial(degree, offset, scale, InnerProductSpace.dense());
    }

    /**
     * {@return {@code (a⟨x, z⟩ + c)^p}, in any space}
     *
     * @param <T> the type of the inputs
     * @param degree {@code p ≥ 0}
     * @param offset {@code c ≥ 0}
     * @param scale {@code a > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> polynomial(int degree, double offset, double scale, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Polynomial(degree, offset, scale), space);
    }

    /**
     * {@return {@code exp(−r²/2σ²)}}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> gaussian(double sigma) {
        return gaussian(sigma, InnerProductSpace.dense());
    }

    /**
     * {@return {@code exp(−r²/2σ²)}, in any space}
     *
     * @param <T> the type of the inputs
     * @param sigma {@code σ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> gaussian(double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(Gaussian.ofSigma(sigma), space);
    }

    /**
     * {@return {@code exp(−γr²)}, the Gaussian as LIBSVM and scikit-learn write it}
     *
     * @param gamma {@code γ > 0}
     */
    public static Kernel<double[]> gaussianWithGamma(double gamma) {
        return gaussianWithGamma(gamma, InnerProductSpace.dense());
    }

    /**
     * {@return {@code exp(−γr²)}, the Gaussian as LIBSVM and scikit-learn write it, in any space}
     *
     * @param <T> the type of the inputs
     * @param gamma {@code γ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> gaussianWithGamma(double gamma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(Gaussian.ofGamma(gamma), space);
    }

    /**
     * {@return {@code exp(−r/σ)}}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> laplacian(double sigma) {
        return laplacian(sigma, InnerProductSpace.dense());
    }

    /**
     * {@return {@code exp(−r/σ)}, in any space}
     *
     * @param <T> the type of the inputs
     * @param sigma {@code σ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> laplacian(double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Laplacian(sigma), space);
    }

    /**
     * {@return {@code exp(−Σ|xᵢ − zᵢ|/σ)}, which is scikit-learn's Laplacian}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> laplacianL1(double sigma) {
        return laplacianL1(sigma, InnerProductSpace.dense());
    }

    /**
     * {@return {@code exp(−Σ|xᵢ − zᵢ|/σ)}, which is scikit-learn's Laplacian, in any space}
     *
     * @param <T> the type of the inputs
     * @param sigma {@code σ > 0}
     * @param space dense or sparse vectors; a kernel's feature space has no coordinates, and is refused
     */
    public static <T> Kernel<T> laplacianL1(double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new LaplacianL1(sigma), space);
    }
}
