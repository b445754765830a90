package dev.gramian.kernels.internal.radial;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The Gaussian kernel, {@code exp(−r²/2σ²) = exp(−γr²)}. It keeps whichever of the two parameters it was given.
 *
 * <p>It is the Fourier transform of a normal law, and so positive definite in every dimension.
 */
public final class Gaussian implements Profile, ScalarFunction {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces("gaussian", Gaussian::create)
            .withDescription("exp(-r^2 / (2 sigma^2)) = exp(-gamma r^2)", "a kernel on all inputs")
            .withParameter("sigma", RadialProfile.SIGMA)
            .withParameter("gamma", "in place of sigma: 1 / (2 sigma^2), > 0")
            .withExamples("gaussian(sigma=1.5)", "gaussian(gamma=0.25)");

    private final boolean bySigma;
    private final double given;
    private final double gamma;

    private Gaussian(boolean bySigma, double given) {
        this.bySigma = bySigma;
        this.given = given;
        this.gamma = bySigma ? 0.5 / (given * given) : given;
    }

    public static Gaussian ofSigma(double sigma) {
        return new Gaussian(true, Parameters.requireLength("gaussian's sigma", sigma));
    }

    public static Gaussian ofGamma(double gamma) {
        return new Gaussian(
                false, Require.between("gaussian's gamma", Require.positive("gaussian's gamma", gamma), 1e-300, 1e300));
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        if (arguments.has("sigma") && arguments.has("gamma")) {
            throw new InvalidInputException("gaussian takes sigma or gamma, not both.");
        }
        return Nodes.over(
                arguments.has("gamma")
                        ? ofGamma(arguments.number("gamma"))
                        : ofSigma(RadialProfile.sigma(arguments, space)),
                space);
    }

    @Override
    public Expr.Call call() {
        return Expr.call("gaussian").with(bySigma ? "sigma" : "gamma", given);
    }

    @Override
    public String reason() {
        return "the Fourier transform of a normal law (Bochner)";
    }

    @Override
    public List<Hyperparameter> hyperparameters() {
        return List.of(
                bySigma
                        ? Parameters.length("sigma", given)
                        : Hyperparameter.of("gamma", given, Hyperparameter.Role.RATE)
                                .withRange(1e-300, 1e300));
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return bySigma ? ofSigma(values.nextDouble()) : ofGamma(values.nextDouble());
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return new Transform<>(this, space.squaredDistance());
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random -> Math.sqrt(2 * gamma)));
    }

    @Override
    public double value(double squaredDistance) {
        return Math.exp(-gamma * squaredDistance);
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        Exponentials.apply(squaredDistances, -gamma, n, scratch);
    }

    @Override
    public double slope(double squaredDistance) {
        return -gamma * value(squaredDistance);
    }

    @Override
    public int parameterCount() {
        return 1;
    }

    @Override
    public void addPartials(
            double[] squaredDistances, double[] weights, int n, double[] sums, int offset, double[][] scratch) {
        System.arraycopy(squaredDistances, 0, scratch[0], 0, n);
        values(scratch[0], n, scratch[1]);
        Loops.multiply(scratch[0], squaredDistances, n);
        sums[offset] += (bySigma ? 2 * gamma / given : -1) * Loops.dot(scratch[0], weights, n);
    }
}
