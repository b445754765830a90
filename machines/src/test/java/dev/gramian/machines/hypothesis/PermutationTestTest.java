package dev.gramian.machines.hypothesis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PermutationTestTest {
    private static final Kernel<double[]> GAUSSIAN = Kernels.gaussianWithGamma(1);
    private static final PermutationTest TEST = PermutationTest.of(999);

    @Test
    void earthquakesMatchNumPy() {
        List<double[]> events = Fixtures.read("earthquakes").rows();
        List<double[]> places =
                events.stream().map(event -> Arrays.copyOf(event, 2)).toList();
        double[] hours = events.stream().mapToDouble(event -> event[2]).toArray();
        TestResult result = TEST.spaceTime(Kernels.gaussian(10), places, Kernels.gaussian(6), hours);
        assertThat(result.statistic()).isCloseTo(0.00161957912079, within(1e-14));
        assertThat(result.pValue()).isEqualTo(0.001);
        assertThat(PermutationTest.of(1).knox(places, hours, 10, 6).statistic()).isEqualTo(1870);
        assertThat(PermutationTest.of(1).mantel(places, hours).statistic()).isCloseTo(0.0362881484, within(1e-10));
    }

    @Test
    void tiesCountAndTheMmdIsNotClamped() {
        assertThat(TEST.twoSample(GAUSSIAN, Fixtures.line(5, 5, 5), Fixtures.line(5, 5, 5))
                        .pValue())
                .isEqualTo(1);
        TestResult apart = TEST.twoSample(GAUSSIAN, Fixtures.line(0, 1, 2), Fixtures.line(10, 11, 12));
        assertThat(apart.pValue()).isEqualTo(0.1);
        assertThat(apart.isExact()).isTrue();
        assertThat(TEST.twoSample(GAUSSIAN, Fixtures.line(0, 1), Fixtures.line(0, 1))
                        .statistic())
                .isCloseTo(-0.6321205588285577, within(1e-15));
        List<double[]> rising = Fixtures.line(1, 2, 4, 8, 9, 11, 12);
        List<double[]> constant = Collections.nCopies(7, new double[] {0.3});
        assertThat(TEST.independence(GAUSSIAN, rising, GAUSSIAN.scale(0.1), constant)
                        .pValue())
                .isEqualTo(1);
        assertThat(TEST.independence(List.of(GAUSSIAN), rising, List.of(GAUSSIAN.scale(0.1)), constant)
                        .pValue())
                .isEqualTo(1);
        assertThat(TEST.mantel(rising, new double[7]).pValue()).isEqualTo(1);
        assertThatThrownBy(() -> TEST.twoSample(GAUSSIAN, Fixtures.line(0), rising))
                .hasMessageContaining("at least 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hsic", "scales", "mmd", "knox", "mantel"})
    void aTrueNullIsRejectedAtTheStatedRate(String name) {
        long rejections = IntStream.range(0, 2000)
                .filter(seed -> {
                    Random random = new Random(seed * 1_000_003L);
                    List<double[]> places = Stream.generate(
                                    () -> new double[] {random.nextGaussian(), random.nextGaussian()})
                            .limit(24)
                            .toList();
                    double[] times = random.doubles(24, 0, 4).toArray();
                    List<Kernel<double[]>> kernels = List.of(GAUSSIAN, Kernels.gaussian(3));
                    PermutationTest test = PermutationTest.of(59).withSeed(seed);
                    Execution alone = Execution.defaults().withThreads(1);
                    TestResult result = switch (name) {
                        case "hsic" -> test.spaceTime(GAUSSIAN, places, GAUSSIAN, times, alone);
                        case "scales" -> test.independence(kernels, places, kernels, Fixtures.line(times), alone);
                        case "mmd" -> test.twoSample(GAUSSIAN, places.subList(0, 9), places.subList(9, 24), alone);
                        case "knox" -> test.knox(places, times, 1.5, 1, alone);
                        default -> test.mantel(places, times, alone);
                    };
                    return result.pValue() <= 0.05;
                })
                .count();
        assertThat(rejections).isBetween(name.equals("knox") ? 40L : 60L, 140L);
    }

    /** Place and time lie on a ring, so each place has an early and a late time. */
    @Test
    void kernelsDetectWhatMantelMisses() {
        int[] found = new int[2];
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed * 1_000_003L);
            double[] angles = random.doubles(150, 0, 2 * Math.PI).toArray();
            List<double[]> places = Fixtures.line(DoubleStream.of(angles)
                    .map(a -> 0.1 * Math.cos(a) + 0.01 * random.nextGaussian())
                    .toArray());
            double[] times = DoubleStream.of(angles)
                    .map(a -> 0.1 * Math.sin(a) + 0.01 * random.nextGaussian())
                    .toArray();
            PermutationTest test = PermutationTest.of(99).withSeed(seed);
            found[0] += test.spaceTime(Kernels.gaussian(0.04), places, Kernels.gaussian(0.04), times)
                                    .pValue()
                            <= 0.01
                    ? 1
                    : 0;
            found[1] += test.mantel(places, times).pValue() <= 0.01 ? 1 : 0;
        }
        assertThat(found[0]).isEqualTo(20);
        assertThat(found[1]).isLessThan(4);
    }

    @Test
    void threadsChangeNothing() {
        List<double[]> rows = Fixtures.noisy(70, 2, 2, 0, 0).rows();
        Function<Integer, double[]> run = threads -> TEST.twoSample(
                        GAUSSIAN,
                        rows.subList(0, 30),
                        rows.subList(30, 70),
                        Execution.defaults().withThreads(threads))
                .nullDistribution();
        assertThat(run.apply(3)).containsExactly(run.apply(1));
    }
}
