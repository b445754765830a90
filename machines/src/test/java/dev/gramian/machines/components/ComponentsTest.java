package dev.gramian.machines.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComponentsTest {
    @ParameterizedTest
    @EnumSource(Engine.class)
    void digitsMatchScikitLearn(Engine engine) {
        List<double[]> rows = Fixtures.read("digits-train").rows();
        KernelPcaModel<double[]> model =
                KernelPca.of(Kernels.gaussianWithGamma(0.001), 5).fit(rows, Fixtures.on(engine));
        double[] expected = {65.18992555, 63.02771783, 46.42566869, 37.7965587, 32.62894128};
        assertThat(model.eigenvalues()).containsExactly(expected, within(1e-7));
        assertThat(Stream.of(model.transformAll(rows))
                        .mapToDouble(scores -> scores[4] * scores[4])
                        .sum())
                .isCloseTo(expected[4], within(1e-7));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1.7e9})
    void aZeroEigenvalueScoresZero(double shift) {
        KernelPcaModel<double[]> model =
                KernelPca.of(Kernels.linear(), 2).fit(Fixtures.line(shift, shift + 1, shift + 5));
        assertThat(model.eigenvalues()).containsExactly(new double[] {14, 0}, within(1e-12));
        assertThat(model.transform(new double[] {shift + 4})).containsExactly(new double[] {2, 0}, within(1e-12));
    }

    /** Points round a circle have their eigenvalues in equal pairs, and under the linear kernel only one pair. */
    @Test
    void theIterativeSolverFindsRepeatedAndZeroEigenvalues() {
        List<double[]> circle = IntStream.range(0, 500)
                .mapToObj(i -> new double[] {Math.cos(Math.PI * i / 250), Math.sin(Math.PI * i / 250)})
                .toList();
        KernelPcaModel<double[]> flat = KernelPca.of(Kernels.linear(), 4).fit(circle);
        assertThat(flat.eigenvalues()).containsExactly(new double[] {250, 250, 0, 0}, within(1e-9));
        assertThat(flat.evidence().iterations()).isPositive();
        assertThat(KernelPca.of(Kernels.polynomial(2, 1), 5).fit(circle).eigenvalues())
                .containsExactly(new double[] {500, 500, 125, 125, 0}, within(1e-9));
        // Seven equal clusters, all equally far apart, have one eigenvalue six times.
        List<double[]> corners = IntStream.range(0, 490)
                .mapToObj(i -> IntStream.range(0, 9)
                        .mapToDouble(k -> k == i % 7 ? 1 : k < 7 ? 0 : 0.1 * Math.sin((k - 6.0) * Math.floorDiv(i, 7)))
                        .toArray())
                .toList();
        assertThat(Arrays.copyOf(KernelPca.of(Kernels.linear(), 8).fit(corners).eigenvalues(), 6))
                .containsExactly(new double[] {70, 70, 70, 70, 70, 70}, within(1e-9));
        assertThat(KernelPca.of(Kernels.gaussian(1e-4), 3).fit(circle).eigenvalues())
                .containsExactly(new double[] {1, 1, 1}, within(1e-9));
    }

    @Test
    void degenerateRowsHaveNoVariance() {
        for (int n : new int[] {1, 300}) {
            assertThat(KernelPca.of(Kernels.gaussian(1), 1)
                            .fit(Collections.nCopies(n, new double[] {3}))
                            .transform(new double[] {4}))
                    .containsOnly(new double[] {0}, within(0.0));
        }
        assertThatThrownBy(() -> KernelPca.of(Kernels.linear(), 3).fit(Fixtures.line(0, 1)))
                .hasMessageContaining("number of rows, 2");
        assertThatThrownBy(() -> KernelIca.of(Kernels.gaussian(1))
                        .fit(List.of(new double[] {1, 5}, new double[] {2, 5}, new double[] {4, 5})))
                .hasMessageContaining("only 1 dimension");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2})
    void threeSourcesAreUnmixed(long seed) {
        Random random = new Random(seed);
        double[][] sources = {
            random.doubles(2000).toArray(),
            random.doubles(2000)
                    .map(u -> Math.log(u) * (random.nextBoolean() ? 1 : -1))
                    .toArray(),
            random.doubles(2000)
                    .map(u -> (u < 0.3 ? 3 : 0) + random.nextGaussian() / 2)
                    .toArray()
        };
        List<double[]> mixing = Fixtures.noisy(3, 3, 2, 0, seed + 10).rows();
        List<double[]> rows = IntStream.range(0, 2000)
                .mapToObj(i -> mixing.stream()
                        .mapToDouble(a -> 100 + a[0] * sources[0][i] + a[1] * sources[1][i] + a[2] * sources[2][i])
                        .toArray())
                .toList();
        KernelIcaModel model = KernelIca.of(Kernels.gaussian(1)).fit(rows);
        double[][] found = model.transformAll(rows);
        assertThat(model.evidence().converged()).isTrue();
        for (double[] source : sources) {
            double mean = DoubleStream.of(source).average().orElseThrow();
            double norm = Math.sqrt(2000
                    * DoubleStream.of(source).map(s -> (s - mean) * (s - mean)).sum());
            assertThat(IntStream.range(0, 3)
                            .mapToDouble(c -> Math.abs(IntStream.range(0, 2000)
                                            .mapToDouble(i -> found[i][c] * (source[i] - mean))
                                            .sum())
                                    / norm)
                            .max()
                            .orElseThrow())
                    .isBetween(0.99, 1.0);
        }
        assertThat(model.means()[1]
                        + IntStream.range(0, 3)
                                .mapToDouble(c -> model.mixing()[1][c] * found[7][c])
                                .sum())
                .isCloseTo(rows.get(7)[1], within(1e-9));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void pcaWithNoRoomForItsGramMatrixGivesTheSameComponents(Engine engine) {
        List<double[]> rows = Fixtures.noisy(900, 3, 2, 0, 1).rows();
        Kernel<double[]> kernel = Kernels.polynomial(2, 1);
        KernelPcaModel<double[]> primal = KernelPca.of(
                        kernel.featureMap(Shape.ofDimension(3)).orElseThrow(), 3)
                .fit(rows);
        KernelPcaModel<double[]> streamed =
                KernelPca.of(kernel, 3).fit(rows, Fixtures.on(engine).withMemoryBudget(1_500_000));
        assertThat(streamed.eigenvalues()).containsExactly(primal.eigenvalues(), within(1e-7));
        assertThat(DoubleStream.of(streamed.transform(rows.get(0)))
                        .map(Math::abs)
                        .toArray())
                .containsExactly(
                        DoubleStream.of(primal.transform(rows.get(0)))
                                .map(Math::abs)
                                .toArray(),
                        within(1e-6));
    }

    @Test
    void unmixingIsRefusedWithTheRemedyForItsShape() {
        Random random = new Random(1);
        KernelIca ica = KernelIca.of(Kernels.gaussian(1)).withComponents(2);
        Execution small = Execution.defaults().withMemoryBudget(200_000);
        List<double[]> wide =
                Stream.generate(() -> random.doubles(1000).toArray()).limit(5).toList();
        assertThatThrownBy(() -> ica.fit(wide, small))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContainingAll("5 rows of 1,000 columns", "principal components");
        // These rows fit, but the Cholesky factors of their Gram matrices outgrow the budget.
        List<double[]> tall =
                Stream.generate(() -> random.doubles(2).toArray()).limit(1000).toList();
        assertThatThrownBy(() -> ica.fit(tall, small))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContainingAll("1,000 rows of 2 columns", "fewer rows");
    }
}
