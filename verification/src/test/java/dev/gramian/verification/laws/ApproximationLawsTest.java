package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.Samples;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/** The kit's laws on every approximation, and on faults that each law must catch. */
class ApproximationLawsTest {
    @FunctionalInterface
    private interface Maker {
        FeatureMap<double[]> make(Kernel<double[]> kernel, int dimension, int features, long seed);
    }

    private record Waves(Kernel<double[]> subject, Maker maker, int dimension, int wideDimension)
            implements FourierMapLaws {
        Waves(String kernel, Maker maker, int dimension, int wideDimension) {
            this((Kernel<double[]>) Kernels.parse(kernel), maker, dimension, wideDimension);
        }

        @Override
        public FeatureMap<double[]> map(int length, int features, long seed) {
            return maker.make(subject, length, features, seed);
        }

        void runAll() {
            assertThat(Laws.run(FourierMapLaws.class, this, subject)).isEmpty();
        }
    }

    private record Landmarks<T>(Kernel<T> subject, Arbitrary<T> inputs, Function<List<T>, FeatureMap<T>> maker)
            implements LandmarkMapLaws<T> {
        @Override
        public FeatureMap<T> map(List<T> landmarks) {
            return maker.apply(landmarks);
        }

        void runAll() {
            assertThat(Laws.run(LandmarkMapLaws.class, this, subject)).isEmpty();
        }
    }

    @Example
    void fourierFeaturesOfEveryLaw() {
        List<String> kernels = Stream.concat(
                        Kernels.catalogue().entries().stream()
                                .filter(entry -> entry.inputType() == double[].class)
                                .map(entry -> entry.examples().get(0)),
                        Stream.of("2*gaussian(sigma=2)*periodic(period=3, sigma=2) + on(laplacian(sigma=3), 1) + 0.5"))
                .filter(text -> Kernels.parse(text) instanceof Kernel<double[]> kernel
                        && kernel.spectralLaw().isPresent())
                .toList();
        assertThat(kernels).hasSizeGreaterThanOrEqualTo(10);
        kernels.forEach(kernel -> new Waves(kernel, FeatureMaps::fourier, 2, 3).runAll());
    }

    @Example
    void fastfoodOfEveryRadialLaw() {
        Stream.of(
                        "gaussian(sigma=3)",
                        "laplacian(sigma=4)",
                        "matern(nu=1.5, sigma=3)",
                        "cauchy(sigma=3)",
                        "rational_quadratic(alpha=2, sigma=3)",
                        "3*gaussian(sigma=4)*cauchy(sigma=5) + laplacian(sigma=2) + 1")
                .forEach(kernel -> new Waves(kernel, FeatureMaps::fastfood, 3, 128).runAll());
        new Waves("gaussian(sigma=12)", FeatureMaps::fastfood, 21, 100).runAll();
    }

    @Example
    void anOddNumberOfFeaturesIsUnbiasedToo() {
        new Waves("gaussian(sigma=3)", (k, d, n, seed) -> FeatureMaps.fourier(k, d, 3, seed), 2, 2).unbiased();
        new Waves("gaussian(sigma=3)", (k, d, n, seed) -> FeatureMaps.fastfood(k, d, 1, seed), 2, 2).unbiased();
    }

    @Example
    void eachFaultBreaksItsLaw() {
        assertThatThrownBy(new Waves(
                        "gaussian(sigma=3)",
                        (k, d, n, seed) -> FeatureMaps.fourier(Kernels.gaussian(3.1), d, n, seed),
                        3,
                        3)::unbiased)
                .hasMessageContaining("unbiasedness");
        assertThatThrownBy(
                        new Waves(
                                "gaussian(sigma=3)",
                                (k, d, n, seed) -> FeatureMaps.fourier(k, d, Math.min(n, 256), seed),
                                3,
                                3)::errorFallsAsTheRootOfTheFeatures)
                .hasMessageContaining("convergence");
        // Fastfood without its lengths: every frequency of a block is as long as the first.
        Maker equalLengths = (k, d, n, seed) -> {
            double[][] w = k.spectralLaw().orElseThrow().sample(n / 2, d, seed);
            return FeatureMap.of(
                    Collections.nCopies(n, "wave"),
                    x -> IntStream.range(0, n)
                            .mapToDouble(j -> {
                                double angle = Samples.dot(w[j / 2], x)
                                        * Math.sqrt(Samples.dot(w[0], w[0]) / Samples.dot(w[j / 2], w[j / 2]));
                                return Math.sqrt(2.0 / n) * (j % 2 == 0 ? Math.cos(angle) : Math.sin(angle));
                            })
                            .toArray());
        };
        assertThatThrownBy(new Waves("gaussian(sigma=3)", equalLengths, 3, 128)::frequencyLengthsFollowTheirLaw)
                .hasMessageContaining("lengths");
        Landmarks<double[]> inflated = new Landmarks<>(
                Kernels.gaussian(9),
                Generators.vectors(2),
                points -> Nystroem.of(Kernels.gaussian(9).scale(1.01), points).featureMap());
        assertThatThrownBy(inflated::exactOnItsLandmarks).hasMessageContaining("exactness");
        assertThatThrownBy(inflated::neverExceedsTheDiagonal).hasMessageContaining("diagonal");
    }

    private static <T> void landmarks(Kernel<T> kernel, Arbitrary<T> inputs) {
        new Landmarks<>(kernel, inputs, points -> Nystroem.of(kernel, points).featureMap()).runAll();
        new Landmarks<>(
                        kernel,
                        inputs,
                        points -> Nystroem.pivoted(kernel, points, points.size(), 0)
                                .featureMap())
                .runAll();
    }

    @Example
    void nystroemOnAnyType() {
        for (Arbitrary<double[]> inputs :
                List.of(Generators.vectors(2), Generators.nearDuplicates(2), Generators.farFromOrigin(1))) {
            landmarks(Kernels.gaussian(2), inputs);
            landmarks(Kernels.laplacian(2), inputs);
        }
        landmarks(Kernels.polynomial(2, 1), Generators.vectors(2));
        landmarks(Kernels.spectrum(2).plus(Kernel.constant(1)), Generators.strings("ab", 8));
    }
}
