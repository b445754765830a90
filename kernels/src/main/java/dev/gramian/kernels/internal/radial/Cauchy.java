package dev.gramian.kernels.internal.radial;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Spectrum;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The Cauchy kernel, {@code 1 / (1 + r²/σ²)}.
 *
 * <p>It is a mixture of Gaussians, and so positive definite in every dimension.
 */
public final class Cauchy extends RadialProfile {
    public static final CatalogueEntry ENTRY = entry("cauchy", Cauchy::new)
            .withDescription("1 / (1 + t^2), with t = r / sigma", "a kernel on all inputs")
            .withExamples("cauchy(sigma=2)");

    public Cauchy(double sigma) {
        super("cauchy", sigma, "a mixture of Gaussians (Schoenberg)");
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Cauchy(values.nextDouble());
    }

    @Override
    protected double shape(double t) {
        return 1 / (1 + t * t);
    }

    @Override
    protected double shapeSlope(double t) {
        return -2 * t * shape(t) * shape(t);
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        double rate = 1 / (sigma * sigma);
        for (int j = 0; j < n; j++) {
            squaredDistances[j] = 1 / (1 + rate * squaredDistances[j]);
        }
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random -> Math.sqrt(2 * random.nextExponential(1)) / sigma));
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("1/(1 + r^2/sigma^2)");
    }
}
