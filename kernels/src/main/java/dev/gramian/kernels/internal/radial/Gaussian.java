package dev.gramian.kernels.internal.radial;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ExponentialFunction;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The Gaussian kernel, {@code exp(−r²/2σ²) = exp(−γr²)}. It keeps whichever of the two parameters it was given.
 *
 * <p>It is the Fourier transform of a normal distribution, and so positive definite in every dimension.
 */
public final class Gaussian extends Profile implements ExponentialFunction {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces("gaussian", Gaussian::create)
            .withDescription("exp(-r^2 / (2 sigma^2)) = exp(-gamma r^2)", "a kernel on all inputs")
            .withParameter("sigma", RadialProfile.SIGMA)
            .withParameter("gamma", "in place of sigma: 1 / (2 sigma^2), > 0")
            .withExamples("gaussian(sigma=1.5)", "gaussian(gamma=0.25)");

    private static final Parameters.Type GAMMA =
            Parameters.positiveBetween(1e-300, 1e300).as(Hyperparameter.Role.RATE);

    private final boolean bySigma;
    private final double given;
    private final double gamma;

    private Gaussian(boolean bySigma, double given) {
        super(
                Signature.of("gaussian").with(bySigma ? "sigma" : "gamma", given, bySigma ? Parameters.LENGTH : GAMMA),
                "the Fourier transform of a normal law (Bochner)");
        this.bySigma = bySigma;
        this.given = given;
        this.gamma = bySigma ? 0.5 / (given * given) : given;
    }

    public static Gaussian ofSigma(double sigma) {
        return new Gaussian(true, sigma);
    }

    public static Gaussian ofGamma(double gamma) {
        return new Gaussian(false, gamma);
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
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return bySigma ? ofSigma(values.nextDouble()) : ofGamma(values.nextDouble());
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return space.ofSquaredDistance(this);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random -> Math.sqrt(2 * gamma)));
    }

    @Override
    public double rate() {
        return -gamma;
    }

    @Override
    public void addPartials(
            double[] squaredDistances, double[] weights, int n, double[] sums, int offset, double[][] scratch) {
        System.arraycopy(squaredDistances, 0, scratch[0], 0, n);
        values(scratch[0], n, scratch[1]);
        Loops.multiply(scratch[0], squaredDistances, n);
        sums[offset] += (bySigma ? 2 * gamma / given : -1) * Loops.dot(scratch[0], weights, n);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of(bySigma ? "exp(-r^2/(2*sigma^2))" : "exp(-gamma*r^2)");
    }
}
