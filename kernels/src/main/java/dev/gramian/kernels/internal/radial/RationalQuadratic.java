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

/**
 * The rational quadratic kernel, {@code (1 + t²/2α)^−α} for {@code t = r/σ} and {@code α > 0}.
 *
 * <p>It is a gamma mixture of Gaussians, and so positive definite in every dimension.
 */
public final class RationalQuadratic extends RadialProfile {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces(
                    "rational_quadratic", RationalQuadratic::create)
            .withDescription("(1 + t^2 / (2 alpha))^-alpha, with t = r / sigma", "a kernel on all inputs")
            .withParameter("alpha", "> 0; the larger, the nearer to a Gaussian")
            .withParameter("sigma", SIGMA)
            .withExamples("rational_quadratic(alpha=0.78, sigma=1.2)");

    private final double alpha;

    public RationalQuadratic(double alpha, double sigma) {
        super(
                Signature.of("rational_quadratic").with("alpha", alpha, Parameters.POSITIVE),
                sigma,
                "a mixture of Gaussians (Schoenberg)");
        this.alpha = alpha;
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(new RationalQuadratic(arguments.number("alpha"), sigma(arguments, space)), space);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new RationalQuadratic(values.nextDouble(), values.nextDouble());
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random -> Math.sqrt(random.nextGamma(alpha, 1 / alpha)) / sigma));
    }

    @Override
    protected double shape(double t) {
        return Math.exp(-alpha * Math.log1p(t * t / (2 * alpha)));
    }

    /** The same as {@link Math#log1p} to a few ulp, which on JDK 17 is several times slower than {@link Math#log}. */
    static double log1p(double u) {
        double sum = 1 + u;
        return sum == 1 || sum == Double.POSITIVE_INFINITY ? u : Math.log(sum) * (u / (sum - 1));
    }

    private double ratio(double squaredDistance) {
        return squaredDistance / (sigma * sigma) / (2 * alpha);
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        for (int j = 0; j < n; j++) {
            squaredDistances[j] = log1p(ratio(squaredDistances[j]));
        }
        Exponentials.apply(squaredDistances, -alpha, n, scratch);
    }

    @Override
    public void addPartials(
            double[] squaredDistances, double[] weights, int n, double[] sums, int offset, double[][] scratch) {
        for (int j = 0; j < n; j++) {
            double u = ratio(squaredDistances[j]);
            double log = log1p(u);
            double weighted = weights[j] * Math.exp(-alpha * log);
            sums[offset] += weighted * (u / (1 + u) - log);
            sums[offset + 1] += weighted * u / (1 + u) * 2 * alpha / sigma;
        }
    }

    @Override
    protected double shapeSlope(double t) {
        return -t * shape(t) / (1 + t * t / (2 * alpha));
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("(1 + r^2/(2*alpha*sigma^2))^-alpha");
    }
}
