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
 * The circular kernel, {@code (2/π)(acos t − t√(1 − t²))} for {@code t = r/σ < 1}, and 0 beyond.
 *
 * <p>It is the overlap of two discs of diameter {@code σ}, and so a kernel in at most 2 dimensions.
 */
public final class Circular extends RadialProfile {
    public static final CatalogueEntry ENTRY = entry("circular", Circular::new)
            .withDescription(
                    "(2/pi) (acos t - t sqrt(1 - t^2)) for t < 1, else 0, with t = r / sigma",
                    "a kernel in at most 2 dimensions")
            .withExamples("circular(sigma=2)");

    public Circular(double sigma) {
        super("circular", sigma, "the overlap of two discs, in at most 2 dimensions");
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Circular(values.nextDouble());
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.atMostDimensions(2, Printer.print(call())));
    }

    @Override
    protected double shape(double t) {
        return t >= 1 ? 0 : (Math.acos(t) - t * Math.sqrt((1 - t) * (1 + t))) / (Math.PI / 2);
    }

    @Override
    protected double shapeSlope(double t) {
        return t >= 1 ? 0 : -4 / Math.PI * Math.sqrt((1 - t) * (1 + t));
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("2/pi*(acos(min(r/sigma, 1)) - min(r/sigma, 1)*sqrt(1 - min(r/sigma, 1)^2))");
    }
}
