package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.blas.Loops;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import org.hipparchus.random.RandomDataGenerator;

/**
 * The spectral distribution of a stationary kernel. By Bochner's theorem, {@code k(x, z) = mass · E cos(ω·(x − z))} for
 * a random frequency {@code ω}. Random Fourier features sample it.
 *
 * @param mass the kernel's value at distance 0
 * @param isotropic whether the law of {@code ω} is the same in every direction
 * @param sampler draws {@code ω}
 * @param spread if {@code ω} is {@code s·g} in every dimension, for a standard normal vector {@code g}, draws {@code s}
 */
public record Spectrum(
        double mass, boolean isotropic, Sampler sampler, Optional<ToDoubleFunction<RandomDataGenerator>> spread) {
    public Spectrum(double mass, boolean isotropic, Sampler sampler) {
        this(mass, isotropic, sampler, Optional.empty());
    }

    /** Draws one frequency. */
    @FunctionalInterface
    public interface Sampler {
        double[] draw(int dimension, RandomDataGenerator random);
    }

    /** The law of {@code s·g}, for a random scale {@code s} and a standard normal vector {@code g}. */
    public static Spectrum gaussianMixture(ToDoubleFunction<RandomDataGenerator> scale) {
        return new Spectrum(
                1,
                true,
                (dimension, random) -> {
                    double s = scale.applyAsDouble(random);
                    return vector(dimension, () -> s * random.nextGaussian());
                },
                Optional.of(scale));
    }

    /** The law with independent coordinates. */
    public static Spectrum independent(ToDoubleFunction<RandomDataGenerator> coordinate) {
        return new Spectrum(1, false, (dimension, random) -> vector(dimension, () -> coordinate.applyAsDouble(random)));
    }

    private static double[] vector(int dimension, DoubleSupplier coordinate) {
        return DoubleStream.generate(coordinate).limit(dimension).toArray();
    }

    static Spectrum constant(double mass) {
        return new Spectrum(mass, true, (dimension, random) -> new double[dimension], Optional.of(random -> 0));
    }

    /** The law of a sum of kernels: pick a part in proportion to its mass. */
    static Spectrum mixture(List<Spectrum> parts) {
        double mass = parts.stream().mapToDouble(Spectrum::mass).sum();
        ToIntFunction<RandomDataGenerator> pick = random -> {
            double rest = random.nextDouble() * mass;
            int p = 0;
            while (p < parts.size() - 1 && rest >= parts.get(p).mass) {
                rest -= parts.get(p++).mass;
            }
            return p;
        };
        return new Spectrum(
                mass,
                parts.stream().allMatch(Spectrum::isotropic),
                (dimension, random) ->
                        parts.get(pick.applyAsInt(random)).sampler.draw(dimension, random),
                spreads(parts)
                        .map(all -> random -> all.get(pick.applyAsInt(random)).applyAsDouble(random)));
    }

    private static Optional<List<ToDoubleFunction<RandomDataGenerator>>> spreads(List<Spectrum> parts) {
        return Optional.of(parts.stream().flatMap(part -> part.spread.stream()).toList())
                .filter(all -> all.size() == parts.size());
    }

    /** The law of a product of kernels: add independent frequencies. */
    static Spectrum convolution(List<Spectrum> parts) {
        double mass = parts.stream().mapToDouble(Spectrum::mass).reduce(1, (a, b) -> a * b);
        return new Spectrum(
                mass,
                parts.stream().allMatch(Spectrum::isotropic),
                (dimension, random) -> {
                    double[] sum = new double[dimension];
                    for (Spectrum part : parts) {
                        Loops.addScaled(sum, 1, part.sampler.draw(dimension, random), dimension);
                    }
                    return sum;
                },
                spreads(parts)
                        .map(all -> random -> all.stream()
                                .mapToDouble(part -> part.applyAsDouble(random))
                                .reduce(0, StrictMath::hypot)));
    }

    Spectrum withMass(double newMass) {
        return new Spectrum(newMass, isotropic, sampler, spread);
    }
}
