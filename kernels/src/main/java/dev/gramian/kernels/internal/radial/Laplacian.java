package dev.gramian.kernels.internal.radial;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The Laplacian kernel on the Euclidean distance, {@code exp(−r/σ)}.
 *
 * <p>It is a mixture of Gaussians, and so positive definite in every dimension.
 */
public final class Laplacian extends RadialProfile {
    public static final CatalogueEntry ENTRY = entry("laplacian", Laplacian::new)
            .withDescription("exp(-r / sigma)", "a kernel on all inputs")
            .withExamples("laplacian(sigma=2)");

    public Laplacian(double sigma) {
        super("laplacian", sigma, "a mixture of Gaussians (Schoenberg)");
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Laplacian(values.nextDouble());
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random -> 1 / (sigma * Math.abs(random.nextGaussian()))));
    }

    @Override
    protected double shape(double t) {
        return Math.exp(-t);
    }

    @Override
    protected double shapeSlope(double t) {
        return -Math.exp(-t);
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        Loops.sqrt(squaredDistances, n);
        Exponentials.apply(squaredDistances, -1 / sigma, n, scratch);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("exp(-r/sigma)");
    }
}
