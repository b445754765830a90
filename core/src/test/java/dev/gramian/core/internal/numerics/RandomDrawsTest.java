package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomDrawsTest {
    @Test
    void indicesAreDrawnInProportionToTheirWeights() {
        double[] weights = {0, 3, 0, 1, 4, 0};
        double[] cumulative = RandomDraws.cumulative(weights);
        RandomGenerator random = RandomDraws.stream(0, 0);
        double[] shares = new double[6];
        double[] firstFour = new double[6];
        for (int trial = 0; trial < 10_000; trial++) {
            shares[RandomDraws.index(cumulative, random)] += 1e-4;
            firstFour[RandomDraws.index(cumulative, 4, random)] += 1e-4;
        }

        assertThat(cumulative).containsExactly(0, 3, 3, 4, 8, 8);
        // Five standard errors.
        assertThat(shares).containsExactly(new double[] {0, 0.375, 0, 0.125, 0.5, 0}, within(0.025));
        assertThat(firstFour).containsExactly(new double[] {0, 0.75, 0, 0.25, 0, 0}, within(0.025));
        assertThat(shares[0] + shares[2] + shares[5]).isZero();
    }

    @Test
    void everyOrderedPairIsAsLikely() {
        RandomGenerator random = RandomDraws.stream(0, 0);
        Map<String, Long> counts = Stream.generate(
                        () -> Arrays.toString(RandomDraws.subset(new int[] {5, 6, 7}, 2, random)))
                .limit(6000)
                .collect(Collectors.groupingBy(pair -> pair, Collectors.counting()));

        assertThat(counts)
                .hasSize(6)
                .allSatisfy((pair, count) -> assertThat(count).isCloseTo(1000, within(150L)));
    }

    /** Saved models are drawn again from their seeds. The values are from SplitMix64 and Java's generator, in Python. */
    @ParameterizedTest
    @CsvSource({"0, 0, 1512256467", "1, 0, 852243060", "-7, 3, 573674058"})
    void aSeedAlwaysGivesTheSameStream(long seed, long stream, int first) {
        assertThat(RandomDraws.stream(seed, stream).nextInt()).isEqualTo(first);
    }
}
