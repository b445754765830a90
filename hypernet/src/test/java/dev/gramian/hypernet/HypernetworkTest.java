package dev.gramian.hypernet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HypernetworkTest {
    private static Similarity<double[]> parse(String text) {
        return Hypernetwork.catalogue().parse(text, double[].class);
    }

    @Test
    void aListedNetworkHasItsValueTextAndFeatures() {
        Kernel<double[]> k = Hypernetwork.ofEdges(
                        List.of(Hyperedge.of(2, 0).withWeight(4), Hyperedge.of(), Hyperedge.of(1), Hyperedge.of(1)),
                        BaseKernels.coordinates(3))
                .kernel();
        assertThat(k.apply(new double[] {1, 2, 3}, new double[] {4, 5, 6})).isEqualTo(1 + 2 * 10 + 4 * 4 * 18);
        assertThat(k).hasToString("hypernetwork(edges=[[], [1], [0, 2]], edge_weights=[1, 2, 4], dimension=3)");
        assertThat(k.featureMap(Shape.ofDimension(3)).orElseThrow().names()).containsExactly("1", "x1", "x0*x2");
        assertThat(k.derivation().isProof()).isTrue();
    }

    @Test
    void aHugeNetworkIsCountedAndComputedButNotListed() {
        Hypernetwork<double[]> network = Hypernetwork.complete(BaseKernels.coordinates(100));
        double[] ones = DoubleStream.generate(() -> 1).limit(100).toArray();
        assertThat(network.edgeCount()).isEqualTo(BigInteger.TWO.pow(100));
        assertThat(network.kernel().apply(ones, ones)).isEqualTo(0x1p100);
        assertThatThrownBy(network::edges).isInstanceOf(TooLargeException.class);
        assertThatThrownBy(() -> network.kernel().featureMap(Shape.ofDimension(100)))
                .isInstanceOf(TooLargeException.class);
    }

    @Test
    void aBaseThatIsNotProvedGivesNoKernel() {
        assertThat(parse("hypernetwork(order=2, kernels=[linear, power(beta=1)])"))
                .isNotInstanceOf(ConditionalKernel.class);
        assertThat(parse("hypernetwork(samples=4, dimension=2, each=sigmoid(scale=1, offset=0))"))
                .isNotInstanceOf(ConditionalKernel.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hypernetwork(order=3, dimension=2) | number of variables, 2",
                "hypernetwork(order=-1, dimension=2) | from 0",
                "hypernetwork(order=1) | needs dimension",
                "hypernetwork(order=1, up_to=2, dimension=2) | only one of order and up_to",
                "hypernetwork(edges=[[0, 0]], dimension=2) | repeats",
                "hypernetwork(edges=[[2]], dimension=2) | beyond the last",
                "hypernetwork(weights=[1, -1], dimension=2) | at least 0",
                "hypernetwork(order_weights=[1, 1, 1], dimension=2) | number of variables, 2",
                "hypernetwork(order_weights=[1, -1], dimension=2) | An order's weight must be",
                "hypernetwork(seed=1, dimension=2) | only with samples",
                "hypernetwork(samples=10, dimension=2000) | finite sum",
                "hypernetwork(samples=2000000000, dimension=2) | too many",
                "randomized_polynomial(degree=3, samples=4, dimension=2) | at least 6"
            })
    void badArgumentsAreRefused(String text, String words) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void aVectorOfAnotherLengthIsRefused() {
        for (String text : List.of("hypernetwork(order=1, dimension=2)", "hypernetwork(edges=[[0]], dimension=2)")) {
            assertThatThrownBy(() -> parse(text).apply(new double[3], new double[3]))
                    .hasMessageContaining("2 variables");
        }
    }
}
