package dev.gramian.kernels.internal.radial;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.bridge.Nodes;
import java.util.Optional;
import java.util.PrimitiveIterator;
import org.hipparchus.random.RandomDataGenerator;

/**
 * The powered exponential or stable kernel, {@code exp(−t^α)} for {@code t = r/σ} and {@code 0 < α ≤ 2}.
 *
 * <p>It is a mixture of Gaussians, and so positive definite in every dimension.
 */
public final class PoweredExponential extends RadialProfile {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces(
                    "powered_exponential", PoweredExponential::create)
            .withDescription("exp(-t^alpha), with t = r / sigma", "a kernel on all inputs")
            .withParameter("alpha", "above 0 and at most 2")
            .withParameter("sigma", SIGMA)
            .withExamples("powered_exponential(alpha=1.5, sigma=2)", "powered_exponential(alpha=0.6, sigma=1)");

    private final double alpha;

    public PoweredExponential(double alpha, double sigma) {
        super(
                Signature.of("powered_exponential").with("alpha", alpha, Parameters.positiveUpTo(2)),
                sigma,
                "a mixture of Gaussians (Schoenberg)");
        this.alpha = alpha;
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(new PoweredExponential(arguments.number("alpha"), sigma(arguments, space)), space);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new PoweredExponential(values.nextDouble(), values.nextDouble());
    }

    @Override
    protected double shape(double t) {
        return Math.exp(-Math.pow(t, alpha));
    }

    @Override
    protected double shapeSlope(double t) {
        return -alpha * Math.pow(t, alpha - 1) * shape(t);
    }

    @Override
    public double partial(int parameter, double squaredDistance) {
        double t = Math.sqrt(squaredDistance) / sigma;
        return parameter == 1
                ? super.partial(parameter, squaredDistance)
                : t == 0 ? 0 : shapeSlope(t) * t / alpha * Math.log(t);
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        raise(squaredDistances, sigma, alpha, n, scratch);
        Exponentials.apply(squaredDistances, -1, n, scratch);
    }

    /** Replaces squared distances by {@code t^α}. */
    static void raise(double[] squaredDistances, double sigma, double alpha, int n, double[] scratch) {
        for (int j = 0; j < n; j++) {
            squaredDistances[j] = Math.log(Math.sqrt(squaredDistances[j]) / sigma);
        }
        Exponentials.apply(squaredDistances, alpha, n, scratch);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random -> Math.sqrt(2 * stable(alpha / 2, random)) / sigma));
    }

    /** Draws from the positive law whose Laplace transform is {@code exp(−u^index)} (Kanter, 1975). */
    static double stable(double index, RandomDataGenerator random) {
        double angle = Math.PI * (1 - random.nextDouble());
        double log = index == 1
                ? 0
                : Math.log(Math.sin(index * angle))
                        - Math.log(Math.sin(angle)) / index
                        + (1 - index) / index * Math.log(Math.sin((1 - index) * angle) / random.nextExponential(1));
        // A frequency beyond this is as good as any other that is, and its square is finite.
        return Math.exp(Math.min(log, 400));
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("exp(-(r/sigma)^alpha)");
    }
}
