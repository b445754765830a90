package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.DenseSpace;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ExplicitGradient;
import dev.gramian.core.internal.evaluation.Multiplication;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.kernels.internal.radial.Gaussian;
import dev.gramian.kernels.internal.radial.RadialProfile;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The Morlet wavelet kernel (Zhang, Zhou and Jiao, 2004), {@code Πᵢ cos(1.75·δᵢ/σ)·exp(−δᵢ²/2σ²)} for {@code δ = x −
 * z}.
 *
 * <p>Each cosine of a difference is an inner product of two points on a circle, and the rest is a Gaussian.
 */
public final class Wavelet extends NamedNode<double[]> {
    private static final double FREQUENCY = 1.75;

    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    "wavelet",
                    double[].class,
                    given -> Nodes.wrap(new Wavelet(RadialProfile.sigma(given, InnerProductSpace.dense()))))
            .withDescription(
                    "prod_i cos(1.75 t_i) exp(-t_i^2 / 2), with t = (x - z) / sigma", "a kernel on all dense vectors")
            .withParameter("sigma", RadialProfile.SIGMA)
            .withExamples("wavelet(sigma=2)");

    private final double sigma;

    public Wavelet(double sigma) {
        super(Signature.of("wavelet").with("sigma", sigma, Parameters.LENGTH), evaluator(sigma));
        this.sigma = sigma;
    }

    private static Evaluator<double[]> evaluator(double sigma) {
        Evaluator<double[]> cosines = new Pullback<double[], double[]>(
                x -> Periodic.wrap(x, 2 * Math.PI * sigma / FREQUENCY), new GroupProducts(2));
        Evaluator<double[]> values =
                new Multiplication<>(List.of(Gaussian.ofSigma(sigma).evaluator(DenseSpace.INSTANCE), cosines));
        return new ExplicitGradient<>(
                values,
                List.of((x, z) -> ProductRule.bySigma(
                        x,
                        z,
                        sigma,
                        t -> Math.cos(FREQUENCY * t) * Math.exp(-t * t / 2),
                        t -> -(FREQUENCY * Math.sin(FREQUENCY * t) + t * Math.cos(FREQUENCY * t))
                                * Math.exp(-t * t / 2))));
    }

    @Override
    public String reason() {
        return "the Fourier transform of two shifted normal laws on each axis (Bochner)";
    }

    @Override
    public Node<double[]> rebuild(PrimitiveIterator.OfDouble values) {
        return new Wavelet(values.nextDouble());
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.independent(
                random -> (random.nextGaussian() + (random.nextBoolean() ? FREQUENCY : -FREQUENCY)) / sigma));
    }
}
