package dev.gramian.kernels.internal.radial;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Printer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The wave kernel, {@code sin(t)/t} for {@code t = r/σ}.
 *
 * <p>It is the Fourier transform of a sphere in 3 dimensions, and so a kernel in at most that many.
 */
public final class Wave extends RadialProfile {
    public static final CatalogueEntry ENTRY = entry("wave", Wave::new)
            .withDescription("sin(t) / t, with t = r / sigma", "a kernel in at most 3 dimensions")
            .withExamples("wave(sigma=2)");

    public Wave(double sigma) {
        super("wave", sigma, "the Fourier transform of a sphere, in at most 3 dimensions (Bochner)");
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Wave(values.nextDouble());
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.atMostDimensions(3, Printer.print(call())));
    }

    @Override
    protected double shape(double t) {
        return t == 0 ? 1 : Math.sin(t) / t;
    }

    @Override
    protected double shapeSlope(double t) {
        return t < 0.01 ? -t / 3 * (1 - t * t / 10 * (1 - t * t / 28)) : (Math.cos(t) - shape(t)) / t;
    }

    /** In fewer dimensions, the law is the sphere's shadow. */
    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(new Spectrum(1, true, (dimension, random) -> {
            Require.between("For wave, the dimension", dimension, 1, 3);
            double[] direction = {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()};
            Loops.affine(direction, 1 / (sigma * Math.sqrt(Loops.dot(direction, direction, 3))), 0, 3);
            return Arrays.copyOf(direction, dimension);
        }));
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("sin(r/sigma)/(r/sigma)");
    }
}
