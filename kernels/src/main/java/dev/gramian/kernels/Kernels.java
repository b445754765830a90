package dev.gramian.kernels;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.internal.algebra.ArdNode;
import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.ClassPathVerifier;
import dev.gramian.kernels.internal.coordinate.BSpline;
import dev.gramian.kernels.internal.coordinate.Bayesian;
import dev.gramian.kernels.internal.coordinate.ChiSquared;
import dev.gramian.kernels.internal.coordinate.ExponentialChiSquared;
import dev.gramian.kernels.internal.coordinate.Histogram;
import dev.gramian.kernels.internal.coordinate.LaplacianL1;
import dev.gramian.kernels.internal.coordinate.Periodic;
import dev.gramian.kernels.internal.coordinate.Wavelet;
import dev.gramian.kernels.internal.dot.ArcCosine;
import dev.gramian.kernels.internal.dot.Cosine;
import dev.gramian.kernels.internal.dot.Linear;
import dev.gramian.kernels.internal.dot.Polynomial;
import dev.gramian.kernels.internal.dot.Sigmoid;
import dev.gramian.kernels.internal.dot.Tanimoto;
import dev.gramian.kernels.internal.proof.CertifiedNode;
import dev.gramian.kernels.internal.radial.Bessel;
import dev.gramian.kernels.internal.radial.Cauchy;
import dev.gramian.kernels.internal.radial.Circular;
import dev.gramian.kernels.internal.radial.FormulaProfile;
import dev.gramian.kernels.internal.radial.Gaussian;
import dev.gramian.kernels.internal.radial.GeneralizedCauchy;
import dev.gramian.kernels.internal.radial.Laplacian;
import dev.gramian.kernels.internal.radial.Matern;
import dev.gramian.kernels.internal.radial.NegativeDistance;
import dev.gramian.kernels.internal.radial.PoweredExponential;
import dev.gramian.kernels.internal.radial.RationalQuadratic;
import dev.gramian.kernels.internal.radial.Spherical;
import dev.gramian.kernels.internal.radial.Wave;
import dev.gramian.kernels.internal.radial.Wendland;
import dev.gramian.kernels.internal.string.Mismatch;
import dev.gramian.kernels.internal.string.Subsequence;
import dev.gramian.kernels.internal.string.SubstringSpectrum;
import dev.gramian.kernels.internal.subset.AllSubsets;
import dev.gramian.kernels.internal.subset.Anova;
import dev.gramian.kernels.internal.subset.AnovaRecursion;
import dev.gramian.kernels.internal.subset.GeneralAnova;
import dev.gramian.kernels.internal.tree.TreeKernel;
import dev.gramian.kernels.tree.Tree;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The catalogue of kernels. Below, {@code δ = x − z}, {@code r = ‖δ‖} and {@code t = r/σ}.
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
            .with(LaplacianL1.ENTRY)
            .with(Matern.ENTRY)
            .with(RationalQuadratic.ENTRY)
            .with(Cauchy.ENTRY)
            .with(GeneralizedCauchy.ENTRY)
            .with(PoweredExponential.ENTRY)
            .with(Periodic.ENTRY)
            .with(Circular.ENTRY)
            .with(Spherical.ENTRY)
            .with(Wendland.ASKEY)
            .with(Wendland.ENTRY)
            .with(Wave.ENTRY)
            .with(Bessel.ENTRY)
            .with(BSpline.ENTRY)
            .with(Wavelet.ENTRY)
            .with(ChiSquared.ENTRY)
            .with(ExponentialChiSquared.ENTRY)
            .with(Histogram.ENTRY)
            .with(Bayesian.ENTRY)
            .with(Cosine.ENTRY)
            .with(ArcCosine.ENTRY)
            .with(Tanimoto.ENTRY)
            .with(AllSubsets.ENTRY)
            .with(Anova.ENTRY)
            .with(Anova.UP_TO)
            .with(NegativeDistance.POWER)
            .with(NegativeDistance.LOG)
            .with(Sigmoid.ENTRY)
            .with(FormulaProfile.RADIAL)
            .with(FormulaProfile.DOT)
            .with(CertifiedNode.ENTRY)
            .with(SubstringSpectrum.ENTRY)
            .with(Mismatch.ENTRY)
            .with(Subsequence.ENTRY)
            .with(TreeKernel.SUBTREE)
            .with(TreeKernel.SUBSET_TREE);

    static {
        Module own = Kernels.class.getModule();
        ClassPathVerifier.admit(own, (name, target) -> own.addExports(name, target));
    }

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

    /**
     * {@return the kernel on dense vectors that an expression stands for}
     *
     * @param expression such as {@code 2*gaussian(sigma=1) + linear}
     * @throws InvalidInputException if it can't be read, or no rule or assumption makes it positive semi-definite
     */
    public static Kernel<double[]> parseKernel(String expression) {
        return CATALOGUE.parser(double[].class).parseKernel(expression);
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

    /**
     * {@return a kernel with a length for each coordinate, in place of its own} The lengths are the hyperparameters {@code ard.0},
     * {@code ard.1} and so on. Its text form is like {@code matern(nu=2.5, sigma=[1, 3, 0.5])}.
     *
     * @param kernel one function of the distance or of the inner product, such as a {@link #matern}
     * @param lengths positive
     * @throws InvalidInputException if the kernel is no such function, or a length is unfit
     */
    public static Kernel<double[]> ard(Kernel<double[]> kernel, double... lengths) {
        return (Kernel<double[]>) Nodes.wrap(ArdNode.of(Lengths.of(lengths), Nodes.of(kernel)));
    }

    /**
     * {@return a kernel with a length for each named column, for tuning to find} They all start at the kernel's own length, or at 1.
     * They are hyperparameters with names such as {@code ard.age}.
     *
     * @param kernel one function of the distance or of the inner product, such as a {@link #matern}
     * @param columns the column of each coordinate. Neighbours with one name, such as a category's levels, share a length
     * @throws InvalidInputException if the kernel is no such function
     */
    public static Kernel<double[]> ard(Kernel<double[]> kernel, List<String> columns) {
        Lengths lengths = Lengths.ofColumns(columns);
        double length = ArdNode.lengthOf(Nodes.of(kernel)).orElse(1);
        return (Kernel<double[]>) Nodes.wrap(ArdNode.of(
                lengths.withValues(
                        DoubleStream.of(lengths.values()).map(one -> length).toArray()),
                Nodes.of(kernel)));
    }

    /**
     * {@return {@code 2^(1−ν)/Γ(ν)·v^ν·K_ν(v)} for {@code v = √(2ν)·t}}
     *
     * @param nu {@code ν}, from 0.001 to 1e6; 0.5, 1.5 and 2.5 are fastest
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> matern(double nu, double sigma) {
        return matern(nu, sigma, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #matern(double, double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param nu {@code ν}, from 0.001 to 1e6; 0.5, 1.5 and 2.5 are fastest
     * @param sigma {@code σ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> matern(double nu, double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Matern(nu, sigma), space);
    }

    /**
     * {@return {@code (1 + t²/2α)^−α}}
     *
     * @param alpha {@code α > 0}
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> rationalQuadratic(double alpha, double sigma) {
        return rationalQuadratic(alpha, sigma, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #rationalQuadratic(double, double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param alpha {@code α > 0}
     * @param sigma {@code σ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> rationalQuadratic(double alpha, double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new RationalQuadratic(alpha, sigma), space);
    }

    /**
     * {@return {@code 1/(1 + t²)}}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> cauchy(double sigma) {
        return cauchy(sigma, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #cauchy(double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param sigma {@code σ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> cauchy(double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Cauchy(sigma), space);
    }

    /**
     * {@return {@code (1 + t^α)^(−β/α)}}
     *
     * @param alpha {@code 0 < α ≤ 2}, the smoothness at 0
     * @param beta {@code β > 0}, the power at which it falls far out
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> generalizedCauchy(double alpha, double beta, double sigma) {
        return generalizedCauchy(alpha, beta, sigma, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #generalizedCauchy(double, double, double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param alpha {@code 0 < α ≤ 2}, the smoothness at 0
     * @param beta {@code β > 0}, the power at which it falls far out
     * @param sigma {@code σ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> generalizedCauchy(double alpha, double beta, double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new GeneralizedCauchy(alpha, beta, sigma), space);
    }

    /**
     * {@return {@code exp(−t^α)}}
     *
     * @param alpha {@code 0 < α ≤ 2}
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> poweredExponential(double alpha, double sigma) {
        return poweredExponential(alpha, sigma, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #poweredExponential(double, double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param alpha {@code 0 < α ≤ 2}
     * @param sigma {@code σ > 0}
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> poweredExponential(double alpha, double sigma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new PoweredExponential(alpha, sigma), space);
    }

    /**
     * {@return {@code exp(−(2/σ²)·Σ sin²(πδᵢ/p))}}
     *
     * @param period {@code p > 0}
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> periodic(double period, double sigma) {
        return (Kernel<double[]>) Nodes.wrap(new Periodic(period, sigma));
    }

    /**
     * {@return {@code (2/π)(acos t − t√(1 − t²))} for {@code t < 1} and otherwise 0, in at most 2 dimensions}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> circular(double sigma) {
        return (Kernel<double[]>) Nodes.over(new Circular(sigma), InnerProductSpace.dense());
    }

    /**
     * {@return {@code 1 − 1.5t + 0.5t³} for {@code t < 1} and otherwise 0, in at most 3 dimensions}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> spherical(double sigma) {
        return (Kernel<double[]>) Nodes.over(new Spherical(sigma), InnerProductSpace.dense());
    }

    /**
     * {@return Askey's kernel, {@code (1 − t)^ν} for {@code t < 1} and otherwise 0, in at most {@code 2ν − 1} dimensions}
     *
     * @param nu {@code ν}, from 1 to 1000
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> askey(double nu, double sigma) {
        return (Kernel<double[]>) Nodes.over(Wendland.askey(nu, sigma), InnerProductSpace.dense());
    }

    /**
     * {@return Wendland's kernel, which is 1 at 0, is 0 from {@code t = 1} on, and is a polynomial between}
     *
     * @param smoothness from 0 to 3: the kernel has twice that many continuous derivatives
     * @param dimension from 1 to 1000: it is a kernel in at least that many
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> wendland(int smoothness, int dimension, double sigma) {
        return (Kernel<double[]>) Nodes.over(Wendland.of(smoothness, dimension, sigma), InnerProductSpace.dense());
    }

    /**
     * {@return {@code sin(t)/t}, in at most 3 dimensions}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> wave(double sigma) {
        return (Kernel<double[]>) Nodes.over(new Wave(sigma), InnerProductSpace.dense());
    }

    /**
     * {@return {@code Γ(ν+1)·(2/t)^ν·J_ν(t)}, in at most {@code 2ν + 2} dimensions}
     *
     * @param nu {@code ν}, from −0.5 to 90
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> bessel(double nu, double sigma) {
        return (Kernel<double[]>) Nodes.over(new Bessel(nu, sigma), InnerProductSpace.dense());
    }

    /**
     * {@return {@code Π Bₙ(δᵢ/σ)} for the centred B-spline}
     *
     * @param degree {@code n}, odd and at most 15
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> bspline(int degree, double sigma) {
        return (Kernel<double[]>) Nodes.wrap(new BSpline(degree, sigma));
    }

    /**
     * {@return {@code Π cos(1.75δᵢ/σ)·exp(−δᵢ²/2σ²)}}
     *
     * @param sigma {@code σ > 0}
     */
    public static Kernel<double[]> wavelet(double sigma) {
        return (Kernel<double[]>) Nodes.wrap(new Wavelet(sigma));
    }

    /** {@return {@code Σ 2xᵢzᵢ/(xᵢ + zᵢ)} with {@code 0/0 = 0}, where no coordinate is negative} */
    public static Kernel<double[]> chi2() {
        return chi2(InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #chi2()}, over a space}
     *
     * @param <T> the type of the inputs
     * @param space dense or sparse vectors
     */
    public static <T> Kernel<T> chi2(InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new ChiSquared(), space);
    }

    /**
     * {@return {@code exp(−γ·Σ δᵢ²/(xᵢ + zᵢ))} with {@code 0/0 = 0}, where no coordinate is negative}
     *
     * @param gamma {@code γ > 0}
     */
    public static Kernel<double[]> expChi2(double gamma) {
        return expChi2(gamma, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #expChi2(double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param gamma {@code γ > 0}
     * @param space dense or sparse vectors
     */
    public static <T> Kernel<T> expChi2(double gamma, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new ExponentialChiSquared(gamma), space);
    }

    /** {@return {@code Σ min(xᵢ, zᵢ)}, where no coordinate is negative} */
    public static Kernel<double[]> histogram() {
        return histogram(InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #histogram()}, over a space}
     *
     * @param <T> the type of the inputs
     * @param space dense or sparse vectors
     */
    public static <T> Kernel<T> histogram(InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Histogram(), space);
    }

    /**
     * {@return {@code Πₗ Σ_c P(c|xₗ)·P(c|zₗ)}, with {@code P(c|v) = (n(c, v) + s·P(c))/(n(v) + s)}}
     *
     * @param rows the training rows only, in which each distinct value is a category
     * @param labels the class of each
     * @param smoothing {@code s > 0}
     */
    public static Kernel<double[]> bayesian(List<? extends double[]> rows, List<?> labels, double smoothing) {
        return (Kernel<double[]>) Nodes.wrap(Bayesian.fit(rows, labels, smoothing));
    }

    /** {@return {@code ⟨x, z⟩/(‖x‖‖z‖)}, which is 0 at the zero vector} */
    public static Kernel<double[]> cosine() {
        return cosine(InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #cosine()}, over a space}
     *
     * @param <T> the type of the inputs
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> cosine(InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Cosine(), space);
    }

    /**
     * {@return {@code (‖x‖‖z‖)ⁿ·Aₙ(θ)/π}, the kernel of an infinitely wide layer of a network} For the angle
     * {@code θ} between the inputs, {@code A₀ = π − θ}, {@code A₁ = sin θ + (π − θ)cos θ} and
     * {@code A₂ = 3 sin θ cos θ + (π − θ)(1 + 2cos²θ)}.
     *
     * @param order {@code n}: 0 for steps, 1 for ramps, 2 for squared ramps
     */
    public static Kernel<double[]> arcCosine(int order) {
        return arcCosine(order, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #arcCosine(int)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param order {@code n}: 0 for steps, 1 for ramps, 2 for squared ramps
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> arcCosine(int order, InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new ArcCosine(order), space);
    }

    /**
     * {@return a deep kernel: arc-cosine layers, each over the feature space of the last}
     *
     * @param order 0 for steps, 1 for ramps, 2 for squared ramps
     * @param layers from 1 to 50
     */
    public static Kernel<double[]> arcCosine(int order, int layers) {
        return new ArcCosine(order).stack(layers, InnerProductSpace.dense());
    }

    /** {@return {@code ⟨x, z⟩/(‖x‖² + ‖z‖² − ⟨x, z⟩)}, which is 1 on two zero vectors} */
    public static Kernel<double[]> tanimoto() {
        return tanimoto(InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #tanimoto()}, over a space}
     *
     * @param <T> the type of the inputs
     * @param space the space of the inputs
     */
    public static <T> Kernel<T> tanimoto(InnerProductSpace<T> space) {
        return (Kernel<T>) Nodes.over(new Tanimoto(), space);
    }

    /** {@return {@code Π(1 + xᵢzᵢ)}} */
    public static Kernel<double[]> allSubsets() {
        return (Kernel<double[]>) Nodes.wrap(AllSubsets.unweighted());
    }

    /**
     * {@return {@code Π(1 + aᵢxᵢzᵢ)}}
     *
     * @param weights {@code aᵢ ≥ 0}, one for each coordinate
     */
    public static Kernel<double[]> allSubsets(double[] weights) {
        return (Kernel<double[]>) Nodes.wrap(AllSubsets.weighted(weights));
    }

    /**
     * {@return {@code Σ_A Π xᵢzᵢ} over the subsets {@code A} of exactly some number of coordinates}
     *
     * @param degree at least 0
     */
    public static Kernel<double[]> anova(int degree) {
        return (Kernel<double[]>) Nodes.wrap(new Anova(AnovaRecursion.of(false, degree)));
    }

    /**
     * {@return {@code Σ_A Π kᵢ(x, z)} over the subsets {@code A} of exactly some number of base kernels}
     *
     * @param <T> the type of the inputs
     * @param degree at least 0
     * @param bases at least one; they may see the same coordinates
     */
    public static <T> Kernel<T> anova(int degree, List<Kernel<T>> bases) {
        return (Kernel<T>) Nodes.wrap(new GeneralAnova<>(
                AnovaRecursion.of(false, degree), bases.stream().map(Nodes::of).toList()));
    }

    /**
     * {@return {@code Σ_A Π xᵢzᵢ} over the subsets {@code A} of at most some number of coordinates}
     *
     * @param degree at least 0
     */
    public static Kernel<double[]> anovaUpTo(int degree) {
        return (Kernel<double[]>) Nodes.wrap(new Anova(AnovaRecursion.of(true, degree)));
    }

    /**
     * {@return {@code Σ_A Π kᵢ(x, z)} over the subsets {@code A} of at most some number of base kernels}
     *
     * @param <T> the type of the inputs
     * @param degree at least 0
     * @param bases at least one; they may see the same coordinates
     */
    public static <T> Kernel<T> anovaUpTo(int degree, List<Kernel<T>> bases) {
        return (Kernel<T>) Nodes.wrap(new GeneralAnova<>(
                AnovaRecursion.of(true, degree), bases.stream().map(Nodes::of).toList()));
    }

    /**
     * {@return {@code −r^β}}
     *
     * @param beta {@code 0 < β ≤ 2}
     */
    public static ConditionalKernel<double[]> power(double beta) {
        return power(beta, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #power(double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param beta {@code 0 < β ≤ 2}
     * @param space the space of the inputs
     */
    public static <T> ConditionalKernel<T> power(double beta, InnerProductSpace<T> space) {
        return (ConditionalKernel<T>) Nodes.over(new NegativeDistance(false, beta), space);
    }

    /**
     * {@return {@code −log(1 + r^β)}}
     *
     * @param beta {@code 0 < β ≤ 2}
     */
    public static ConditionalKernel<double[]> log(double beta) {
        return log(beta, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #log(double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param beta {@code 0 < β ≤ 2}
     * @param space the space of the inputs
     */
    public static <T> ConditionalKernel<T> log(double beta, InnerProductSpace<T> space) {
        return (ConditionalKernel<T>) Nodes.over(new NegativeDistance(true, beta), space);
    }

    /**
     * {@return {@code tanh(a⟨x, z⟩ + c)}, which is not a kernel}
     *
     * @param scale {@code a}, finite
     * @param offset {@code c}, finite
     */
    public static Similarity<double[]> sigmoid(double scale, double offset) {
        return sigmoid(scale, offset, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #sigmoid(double, double)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param scale {@code a}, finite
     * @param offset {@code c}, finite
     * @param space the space of the inputs
     */
    public static <T> Similarity<T> sigmoid(double scale, double offset, InnerProductSpace<T> space) {
        return Nodes.over(new Sigmoid(scale, offset), space);
    }

    /**
     * {@return a formula in the distance, of which nothing is proved}
     *
     * @param formula in {@code r}, such as {@code exp(-r^3)}
     */
    public static Similarity<double[]> radial(String formula) {
        return radial(formula, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #radial(String)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param formula in {@code r}, such as {@code exp(-r^3)}
     * @param space the space of the inputs
     */
    public static <T> Similarity<T> radial(String formula, InnerProductSpace<T> space) {
        return Nodes.over(new FormulaProfile(true, formula), space);
    }

    /**
     * {@return a formula in the inner product, of which nothing is proved}
     *
     * @param formula in {@code s}, such as {@code (1 + s)^1.5}
     */
    public static Similarity<double[]> dot(String formula) {
        return dot(formula, InnerProductSpace.dense());
    }

    /**
     * {@return the same as {@link #dot(String)}, over a space}
     *
     * @param <T> the type of the inputs
     * @param formula in {@code s}, such as {@code (1 + s)^1.5}
     * @param space the space of the inputs
     */
    public static <T> Similarity<T> dot(String formula, InnerProductSpace<T> space) {
        return Nodes.over(new FormulaProfile(false, formula), space);
    }

    /**
     * {@return the number of pairs of equal substrings of one length}
     *
     * @param length in code points, at least 1
     */
    public static Kernel<String> spectrum(int length) {
        return (Kernel<String>) Nodes.wrap(new SubstringSpectrum(length));
    }

    /**
     * {@return {@code Σᵤ φᵤ(x)·φᵤ(z)} over the words {@code u} of one length} Each {@code φᵤ} counts the substrings that
     * differ from {@code u} in at most some places.
     *
     * @param length in code points, from 1 to 100
     * @param mismatches from 0 to the length
     * @param alphabet the distinct letters that the inputs may have
     */
    public static Kernel<String> mismatch(int length, int mismatches, String alphabet) {
        return (Kernel<String>) Nodes.wrap(Mismatch.of(length, mismatches, alphabet));
    }

    /**
     * {@return the sum, over pairs of equal subsequences of one length, of {@code λ} to the power of both spans}
     *
     * @param length in code points, at least 1
     * @param decay {@code 0 < λ ≤ 1}
     */
    public static Kernel<String> subsequence(int length, double decay) {
        return (Kernel<String>) Nodes.wrap(new Subsequence(length, decay));
    }

    /**
     * {@return the weighted number of pairs of equal subtrees that run down to the leaves}
     *
     * @param decay {@code λ > 0}, the weight of each production
     */
    public static Kernel<Tree> subtree(double decay) {
        return (Kernel<Tree>) Nodes.wrap(new TreeKernel(false, decay));
    }

    /**
     * {@return the weighted number of pairs of equal fragments that keep each production whole}
     *
     * @param decay {@code λ > 0}, the weight of each production
     */
    public static Kernel<Tree> subsetTree(double decay) {
        return (Kernel<Tree>) Nodes.wrap(new TreeKernel(true, decay));
    }
}
