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
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The Matérn kernel, {@code 2^(1−ν)/Γ(ν)·v^ν·K_ν(v)} for {@code v = √(2ν)·r/σ} and {@code ν > 0}.
 *
 * <p>It is a mixture of Gaussians, and so positive definite in every dimension. Orders ½, 3/2 and 5/2 have closed forms,
 * and the others integrate that mixture.
 */
public final class Matern extends RadialProfile {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces("matern", Matern::create)
            .withDescription(
                    "2^(1-nu) / Gamma(nu) v^nu K_nu(v), with v = sqrt(2 nu) r / sigma", "a kernel on all inputs")
            .withParameter("nu", "the smoothness, from 0.001 to 1000000; 0.5, 1.5 and 2.5 are fastest")
            .withParameter("sigma", SIGMA)
            .withExamples(
                    "matern(nu=1.5, sigma=2)",
                    "matern(nu=2.5, sigma=1)",
                    "matern(nu=0.5, sigma=1)",
                    "matern(nu=0.8, sigma=1.5)");

    /** The order is held, since moving it off a closed form makes each value many times slower. */
    private static final Parameters.Type NU = Parameters.between(1e-3, 1e6).fixed();

    private final double nu;
    private final boolean closed;
    private final GammaMixture mixture;

    public Matern(double nu, double sigma) {
        super(Signature.of("matern").with("nu", nu, NU), sigma, "a mixture of Gaussians (Schoenberg)");
        this.nu = nu;
        this.closed = nu == 0.5 || nu == 1.5 || nu == 2.5;
        this.mixture = new GammaMixture(nu);
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(new Matern(arguments.number("nu"), sigma(arguments, space)), space);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Matern(values.nextDouble(), values.nextDouble());
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.gaussianMixture(random ->
                1 / (sigma * Math.sqrt(Math.max(1e-200, random.nextGamma(nu, 1 / nu))))));
    }

    @Override
    protected double shape(double t) {
        double v = scaled(t);
        return closed ? polynomial(v) * Math.exp(-v) : mixture.value(t);
    }

    /** The cap is where the value has long been 0, and keeps the polynomial finite. */
    private double scaled(double t) {
        return Math.min(1e3, Math.sqrt(2 * nu) * t);
    }

    private double polynomial(double v) {
        return nu == 0.5 ? 1 : nu == 1.5 ? 1 + v : 1 + v + v * v / 3;
    }

    @Override
    protected double shapeSlope(double t) {
        double v = scaled(t);
        return closed
                ? -Math.sqrt(2 * nu) * (nu == 0.5 ? 1 : nu == 1.5 ? v : v * (1 + v) / 3) * Math.exp(-v)
                : mixture.slope(t);
    }

    @Override
    public void values(double[] squaredDistances, int n, double[] scratch) {
        Loops.sqrt(squaredDistances, n);
        if (!closed) {
            for (int j = 0; j < n; j++) {
                squaredDistances[j] = mixture.value(squaredDistances[j] / sigma);
            }
            return;
        }
        timesExponential(squaredDistances, n, scratch, 1, nu == 0.5 ? 0 : 1, nu == 2.5 ? 1 / 3.0 : 0);
    }

    /** Replaces distances by {@code (a + bv + cv²)·exp(−v)}, in loops that vectorise. */
    private void timesExponential(double[] distances, int n, double[] scratch, double a, double b, double c) {
        double rate = Math.sqrt(2 * nu) / sigma;
        double[] factors = new double[n];
        for (int j = 0; j < n; j++) {
            distances[j] = Math.min(1e3, rate * distances[j]);
        }
        for (int j = 0; j < n; j++) {
            factors[j] = a + distances[j] * (b + c * distances[j]);
        }
        Exponentials.apply(distances, -1, n, scratch);
        Loops.multiply(distances, factors, n);
    }

    @Override
    public void slopes(double[] squaredDistances, int n, double[] scratch) {
        if (nu != 1.5 && nu != 2.5) {
            super.slopes(squaredDistances, n, scratch);
            return;
        }
        Loops.sqrt(squaredDistances, n);
        double atZero = -nu / (sigma * sigma) / (nu == 1.5 ? 1 : 3);
        timesExponential(squaredDistances, n, scratch, atZero, nu == 1.5 ? 0 : atZero, 0);
    }

    @Override
    public double partial(int parameter, double squaredDistance) {
        return parameter == 0
                ? mixture.byOrder(Math.sqrt(squaredDistance) / sigma)
                : super.partial(parameter, squaredDistance);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("matern(nu, sqrt(2*nu)*r/sigma)");
    }
}
