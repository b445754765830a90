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
 * The generalised Cauchy kernel of Gneiting and Schlather, {@code (1 + t^α)^(−β/α)} for {@code t = r/σ}, {@code 0 < α ≤ 2} and
 * {@code β > 0}. Its smoothness at 0 and its fall far out are set apart.
 *
 * <p>It is a gamma mixture of powered exponentials, and so positive definite in every dimension.
 */
public final class GeneralizedCauchy extends RadialProfile {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces(
                    "generalized_cauchy", GeneralizedCauchy::create)
            .withDescription("(1 + t^alpha)^(-beta/alpha), with t = r / sigma", "a kernel on all inputs")
            .withParameter("alpha", "the smoothness, above 0 and at most 2")
            .withParameter("beta", "the power at which it falls far out, > 0")
            .withParameter("sigma", SIGMA)
            .withExamples("generalized_cauchy(alpha=1.5, beta=0.7, sigma=2)");

    private final double alpha;
    private final double beta;

    public GeneralizedCauchy(double alpha, double beta, double sigma) {
        super(
                Signature.of("generalized_cauchy")
                        .with("alpha", alpha, Parameters.positiveUpTo(2))
                        .with("beta", beta, Parameters.POSITIVE),
                sigma,
                "a mixture of Gaussians (Schoenberg)");
        this.alpha = alpha;
        this.beta = beta;
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(
                new GeneralizedCauchy(arguments.number("alpha"), arguments.number("beta"), sigma(arguments, space)),
                space);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new GeneralizedCauchy(values.nextDouble(), values.nextDouble(), values.nextDouble());
    }

    @Override
    protected double shape(double t) {
        return Math.exp(-beta / alpha * Math.log1p(Math.pow(t, alpha)));
    }

    @Override
    protected double shapeSlope(double t) {
        return -beta * shape(t) / (t * (1 + Math.pow(t, -alpha)));
    }

    @Override
    public double partial(int parameter, double squaredDistance) {
        double t = Math.sqrt(squaredDistance) / sigma;
        if (parameter == 2 || t == 0) {
            return super.partial(parameter, squaredDistance);
        }
        double byBeta = -shape(t) * Math.log1p(Math.pow(t, alpha)) / alpha;
        return parameter == 1 ? byBeta : (shapeSlope(t) * t * Math.log(t) - beta * byBeta) / alpha;
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        PoweredExponential.raise(squaredDistances, sigma, alpha, n, scratch);
        for (int j = 0; j < n; j++) {
            squaredDistances[j] = RationalQuadratic.log1p(squaredDistances[j]);
        }
        Exponentials.apply(squaredDistances, -beta / alpha, n, scratch);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random ->
                Math.min(1e50, Math.pow(random.nextGamma(beta / alpha, 1), 1 / alpha))
                        * Math.sqrt(2 * PoweredExponential.stable(alpha / 2, random))
                        / sigma));
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("(1 + (r/sigma)^alpha)^(-beta/alpha)");
    }
}
