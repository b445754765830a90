package dev.gramian.hypernet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.Tuning;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderWeightsTest {
    private static final double[] X = {1, 2, -3};
    private static final double[] Z = {4, 0.5, 2};

    @Test
    void eachOrderHasItsWeight() {
        Hypernetwork<double[]> network =
                Hypernetwork.ofOrderWeights(new double[] {2, 0, 5}, BaseKernels.coordinates(3));
        assertThat(network.kernel().apply(X, Z)).isEqualTo(2 * (4 + 1 - 6) + 5 * (4 * 1 * -6));
        assertThat(network.totalWeight()).isEqualTo(2 * 3 + 5);
        assertThat(network.edges()).extracting(Hyperedge::weight).containsExactly(2.0, 2.0, 2.0, 0.0, 0.0, 0.0, 5.0);
        assertThat(network.kernel()
                        .withHyperparameters(Map.of("hypernetwork.order2", 1.0))
                        .apply(X, Z))
                .isEqualTo(-122 + (4 - 24 - 6));
        Estimate estimate = network.sample(4000, 0).estimate(X, Z);
        assertThat(estimate.value()).isCloseTo(-122, within(4 * estimate.standardError()));
    }

    /** The trapezoidal rule is exact to rounding for such an integrand. */
    @Test
    void anOrthogonalGaussianHasMeanZero() {
        Kernel<double[]> kernel = BaseKernels.orthogonalGaussians(0.7, 1).microkernel(Hyperedge.of(0));
        double[] point = {0.9};
        assertThat(IntStream.rangeClosed(-200, 200)
                        .mapToDouble(k -> 0.05 * k)
                        .map(x -> Math.exp(-x * x / 2) * kernel.apply(new double[] {x}, point))
                        .sum())
                .isCloseTo(0, within(1e-12));
        assertThat(kernel.apply(point, point)).isGreaterThan(0.1);
    }

    @Test
    void aProcessFindsTheOrdersOfItsData() {
        Random random = new Random(0);
        List<double[]> rows = Stream.generate(() ->
                        DoubleStream.generate(random::nextGaussian).limit(4).toArray())
                .limit(150)
                .toList();
        double[] targets = rows.stream()
                .mapToDouble(x -> Math.sin(2 * x[0]) + x[1] * x[2] * x[3] + 0.1 * random.nextGaussian())
                .toArray();
        Kernel<double[]> kernel = Hypernetwork.ofOrderWeights(
                        new double[] {1, 1, 1, 1}, BaseKernels.orthogonalGaussians(1, 4))
                .kernel();
        SortedMap<Integer, Double> shares = Hypernetwork.orderShares(
                GaussianProcess.of(kernel).withTuning(Tuning.defaults()).fit(rows, targets), rows);
        double first = variance(rows, x -> Math.sin(2 * x[0]));
        double third = variance(rows, x -> x[1] * x[2] * x[3]);
        assertThat(shares.get(1)).isCloseTo(first / (first + third), within(0.1));
        assertThat(shares.get(3)).isCloseTo(third / (first + third), within(0.1));
        assertThat(shares.get(1) + shares.get(3)).isGreaterThan(0.9);
        assertThat(Hypernetwork.orderShares(
                        GaussianProcess.of(Kernels.gaussian(1)).fit(rows, targets), rows))
                .isEmpty();
    }

    private static double variance(List<double[]> rows, ToDoubleFunction<double[]> term) {
        double mean = rows.stream().mapToDouble(term).average().orElseThrow();
        return rows.stream()
                .mapToDouble(term)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow();
    }

    @Test
    void aFunctionOfOneVariableIsAllOfOrderOneHoweverSmallItIs() {
        List<double[]> rows = List.of(new double[] {-1}, new double[] {0}, new double[] {1});
        Kernel<double[]> kernel = Hypernetwork.ofOrderWeights(new double[] {1}, BaseKernels.coordinates(1))
                .kernel();
        double[] targets = {-1e-170, 0, 1e-170};
        assertThat(Hypernetwork.orderShares(
                                GaussianProcess.of(kernel).withNoise(0.1).fit(rows, targets), rows)
                        .get(1))
                .isCloseTo(1, within(1e-12));
    }
}
