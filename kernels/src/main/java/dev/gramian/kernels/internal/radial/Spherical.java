package dev.gramian.kernels.internal.radial;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.syntax.Printer;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The spherical kernel, {@code 1 − 1.5t + 0.5t³} for {@code t = r/σ < 1}, and 0 beyond.
 *
 * <p>It is the overlap of two balls of diameter {@code σ}, and so a kernel in at most 3 dimensions.
 */
public final class Spherical extends RadialProfile {
    public static final CatalogueEntry ENTRY = entry("spherical", Spherical::new)
            .withDescription(
                    "1 - 1.5 t + 0.5 t^3 for t < 1, else 0, with t = r / sigma", "a kernel in at most 3 dimensions")
            .withExamples("spherical(sigma=2)");

    public Spherical(double sigma) {
        super("spherical", sigma, "the overlap of two balls, in at most 3 dimensions");
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Spherical(values.nextDouble());
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.atMostDimensions(3, Printer.print(call())));
    }

    @Override
    protected double shape(double t) {
        return t >= 1 ? 0 : (1 - t) * (1 - t) * (1 + t / 2);
    }

    @Override
    protected double shapeSlope(double t) {
        return t >= 1 ? 0 : 1.5 * (t * t - 1);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("1 - 1.5*min(r/sigma, 1) + 0.5*min(r/sigma, 1)^3");
    }
}
