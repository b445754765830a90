package dev.gramian.kernels.internal.radial;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Printer;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import org.hipparchus.special.BesselJ;
import org.hipparchus.special.Gamma;

/**
 * The Bessel kernel, {@code Γ(ν+1)·(2/t)^ν·J_ν(t)} for {@code t = r/σ}.
 *
 * <p>It is the Fourier transform of a sphere in {@code 2ν + 2} dimensions, and so a kernel in at most that many. The
 * order sets the domain, and is no hyperparameter.
 */
public final class Bessel extends RadialProfile {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces("bessel", Bessel::create)
            .withDescription(
                    "Gamma(nu + 1) (2/t)^nu J_nu(t), with t = r / sigma", "a kernel in at most 2 nu + 2 dimensions")
            .withParameter("nu", "the order, from -0.5 to 90")
            .withParameter("sigma", SIGMA)
            .withExamples("bessel(nu=0, sigma=1)", "bessel(nu=2.5, sigma=0.5)");

    private final double nu;

    public Bessel(double nu, double sigma) {
        super(
                Signature.of("bessel").fixed("nu", Require.between("bessel's nu", nu, -0.5, 90)),
                sigma,
                "the Fourier transform of a sphere, in at most 2 nu + 2 dimensions (Schoenberg)");
        this.nu = nu;
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(new Bessel(arguments.number("nu"), sigma(arguments, space)), space);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Bessel(nu, values.nextDouble());
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.atMostDimensions((int) Math.floor(2 * nu) + 2, Printer.print(call())));
    }

    @Override
    protected double shape(double t) {
        return normalised(nu, t);
    }

    @Override
    protected double shapeSlope(double t) {
        return -t / (2 * (nu + 1)) * normalised(nu + 1, t);
    }

    private static double normalised(double order, double t) {
        if (!Double.isFinite(t)) {
            return Double.NaN;
        }
        if (t * t <= 8 * (order + 1)) {
            double sum = 1;
            double term = 1;
            for (int k = 1; Math.abs(term) > 1e-18; k++) {
                term *= -t * t / (4 * k * (order + k));
                sum += term;
            }
            return sum;
        }
        double factor = Math.exp(Gamma.logGamma(order + 1) + order * Math.log(2 / t));
        if (t > Math.max(25, order * order)) {
            return factor * hankel(order, t);
        }
        // Hipparchus has no negative orders, but they follow from the next two. It also fails for a positive order
        // that is lost when added to 1, which is as good as 0.
        return factor
                * (order >= 0
                        ? BesselJ.value(order < Math.ulp(1.0) ? 0 : order, t)
                        : 2 * (order + 1) / t * BesselJ.value(order + 1, t) - BesselJ.value(order + 2, t));
    }

    /** {@code J} by Hankel's expansion for large arguments, where Hipparchus is slow and then gives up. */
    private static double hankel(double order, double t) {
        double[] sums = {1, 0};
        double term = 1;
        for (int k = 1; k <= 40 && Math.abs(term) > 1e-18; k++) {
            term *= (4 * order * order - (2.0 * k - 1) * (2.0 * k - 1)) / (8 * k * t);
            sums[k % 2] += k % 4 < 2 ? term : -term;
        }
        double phase = (order / 2 + 0.25) * Math.PI;
        double cosine = Math.cos(t) * Math.cos(phase) + Math.sin(t) * Math.sin(phase);
        double sine = Math.sin(t) * Math.cos(phase) - Math.cos(t) * Math.sin(phase);
        return Math.sqrt(2 / (Math.PI * t)) * (sums[0] * cosine - sums[1] * sine);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("bessel(nu, r/sigma)");
    }
}
