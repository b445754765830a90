package dev.gramian.core.internal.node;

import dev.gramian.core.internal.linalg.Loops;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.hipparchus.random.RandomDataGenerator;

/**
 * A spectral law: {@code k(x, z) = mass · E cos(ω·(x − z))}.
 *
 * @param mass the kernel's value at distance 0
 * @param isotropic whether the law of {@code ω} is the same in every direction
 * @param sampler draws {@code ω}
 */
public record Spectrum(double mass, boolean isotropic, Sampler sampler) {
    /** Draws one frequency. */
    @FunctionalInterface
    public interface Sampler {
        double[] draw(int dimension, RandomDataGenerator random);
    }

    /** The law of {@code s·g}, for a random scale {@code s} and a standard normal vector {@code g}. */
    public static Spectrum gaussianMixture(ToDoubleFunction<RandomDataGenerator> scale) {
        return new Spectrum(1, true, (dimension, random) -> {
            double s = scale.applyAsDouble(random);
            return DoubleStream.generate(() -> s * random.nextGaussian())
                    .limit(dimension)
                    .toArray();
        });
    }

    /** The law with independent coordinates. */
    public static Spectrum independent(ToDoubleFunction<RandomDataGenerator> coordinate) {
        return new Spectrum(
                1,
                false,
                (dimension, random) -> DoubleStream.generate(() -> coordinate.applyAsDouble(random))
                        .limit(dimension)
                        .toArray());
    }

    static Spectrum constant(double mass) {
        return new Spectrum(mass, true, (dimension, random) -> new double[dimension]);
    }

    /** The law of a sum of kernels: pick a part in proportion to its mass. */
    static Spectrum mixture(List<Spectrum> parts) {
        double mass = parts.stream().mapToDouble(Spectrum::mass).sum();
        return new Spectrum(mass, parts.stream().allMatch(Spectrum::isotropic), (dimension, random) -> {
            double rest = random.nextDouble() * mass;
            int p = 0;
            while (p < parts.size() - 1 && rest >= parts.get(p).mass) {
                rest -= parts.get(p++).mass;
            }
            return parts.get(p).sampler.draw(dimension, random);
        });
    }

    /** The law of a product of kernels: add independent frequencies. */
    static Spectrum convolution(List<Spectrum> parts) {
        double mass = parts.stream().mapToDouble(Spectrum::mass).reduce(1, (a, b) -> a * b);
        return new Spectrum(mass, parts.stream().allMatch(Spectrum::isotropic), (dimension, random) -> {
            double[] sum = new double[dimension];
            for (Spectrum part : parts) {
                Loops.addScaled(sum, 1, part.sampler.draw(dimension, random), dimension);
            }
            return sum;
        });
    }

    Spectrum withMass(double newMass) {
        return new Spectrum(newMass, isotropic, sampler);
    }
}
