package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.error.NumericalException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApproximationsTest {
    private static final Kernel<double[]> GAUSSIAN = Kernels.gaussianWithGamma(1);

    private static List<double[]> normal(int count, int dimension) {
        Random random = new Random(0);
        return Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(dimension)
                        .toArray())
                .limit(count)
                .toList();
    }

    @Test
    void randomFeaturesHaveNoStrayFactorOfTwo() {
        for (FeatureMap<double[]> map :
                List.of(FeatureMaps.fourier(GAUSSIAN, 1, 100_000, 0), FeatureMaps.fastfood(GAUSSIAN, 1, 100_000, 0))) {
            assertThat(map.kernel().apply(new double[] {0}, new double[] {1}))
                    .isCloseTo(Math.exp(-1), within(5 * Math.sqrt(2e-5)));
        }
    }

    @Test
    void singularLandmarksAreDropped() {
        Nystroem<double[]> approximation =
                Nystroem.of(GAUSSIAN, List.of(new double[] {0}, new double[] {0}, new double[] {1}));
        double[] half = {0.5};
        assertThat(approximation.landmarks()).hasSize(2);
        assertThat(approximation.featureMap().kernel().apply(half, half)).isCloseTo(0.8868188839700739, within(1e-15));
        assertThat(approximation.traceError(List.of(half, new double[] {1})))
                .isCloseTo(1 - 0.8868188839700739, within(1e-14));
    }

    @Test
    void pivotsFindSmallClusters() {
        List<double[]> rows = IntStream.range(0, 2000)
                .mapToObj(i -> new double[] {i < 9 ? 10.0 * (i + 1) : 1e-6 * i})
                .toList();
        assertThat(Nystroem.pivoted(GAUSSIAN, rows, 12, 0).traceError(rows)).isLessThan(0.01);
        assertThat(Nystroem.uniform(GAUSSIAN, rows, 12, 0).traceError(rows)).isGreaterThan(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9, 50, 300})
    void aBlockEqualsItsRows(int d) {
        List<double[]> rows = normal(270, d);
        Kernel<double[]> kernel = Kernels.laplacian(Math.sqrt(d));
        for (FeatureMap<double[]> map : List.of(
                FeatureMaps.fourier(kernel, d, 1101, 0),
                FeatureMaps.fastfood(kernel, d, 1101, 0),
                Nystroem.uniform(kernel, rows, 260, 0).featureMap())) {
            double[][] all = map.applyAll(rows);
            for (int i : new int[] {0, 130, 269}) {
                assertThat(all[i]).containsExactly(map.apply(rows.get(i)), within(1e-10));
            }
            assertThat(Set.copyOf(map.names())).hasSize(map.dimension());
            assertThatThrownBy(() -> map.applyAll(List.of(rows.get(0), new double[d + 1])))
                    .hasMessageContaining("Row 1");
        }
    }

    @Test
    void aKernelWithoutTheLawIsRefusedWithTheRemedy() {
        assertThatThrownBy(() -> FeatureMaps.fourier(Kernels.linear(), 2, 10, 0))
                .hasMessageContaining("Nystroem");
        assertThatThrownBy(
                        () -> FeatureMaps.fastfood((Kernel<double[]>) Kernels.parse("laplacian_l1(sigma=1)"), 2, 10, 0))
                .hasMessageContaining("Use Fourier");
        assertThatThrownBy(() -> FeatureMaps.fourier((Kernel<double[]>) Kernels.parse("wave(sigma=1)"), 4, 10, 0))
                .hasMessageContaining("at most 3 dimensions");
        assertThatThrownBy(() ->
                        FeatureMaps.fourier(Kernels.gaussian(1e-100), 1, 10, 0).apply(new double[] {1e300}))
                .isInstanceOf(NumericalException.class);
    }

    @Test
    void landmarksThatNearlyCoincideAreDroppedAtAnyScale() {
        for (double scale : new double[] {1e-8, 1e8}) {
            // The second is left with 2 gap^2 of its variance.
            assertThat(Nystroem.of(GAUSSIAN.scale(scale), List.of(new double[] {0}, new double[] {1e-6}))
                            .landmarks())
                    .hasSize(1);
            assertThat(Nystroem.of(GAUSSIAN.scale(scale), List.of(new double[] {0}, new double[] {1e-4}))
                            .landmarks())
                    .hasSize(2);
        }
    }

    @Test
    void uniformLandmarksAreAsManyAsAskedFor() {
        List<double[]> rows =
                IntStream.range(0, 20).mapToObj(i -> new double[] {10.0 * i}).toList();

        assertThat(Nystroem.uniform(GAUSSIAN, rows, 19, 0).landmarks()).hasSize(19);
    }
}
