package dev.gramian.core.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueKeysTest {
    @Test
    void vectorsAreKnownByTheirContent() {
        assertThat(Values.key(new double[] {0.0, Double.NaN, 0.5}))
                .isEqualTo(Values.key(new double[] {-0.0, Double.NaN, 0.5}))
                .hasSameHashCodeAs(Values.key(new double[] {-0.0, Double.NaN, 0.5}))
                .isNotEqualTo(Values.key(new double[] {0.0, Double.NaN, 0.25}));
        assertThat(Values.key("text")).isEqualTo("text");
    }

    @Test
    void fractionsAndBitsSeldomCollide() {
        Random random = new Random(0);
        assertThat(Stream.generate(() -> random.doubles(3).toArray())
                        .limit(4096)
                        .map(row -> Values.key(row).hashCode())
                        .distinct()
                        .count())
                .isGreaterThan(4000);
        assertThat(IntStream.range(0, 4096)
                        .mapToObj(bits -> IntStream.range(0, 12)
                                .mapToDouble(k -> (bits >> k) & 1)
                                .toArray())
                        .map(row -> Values.key(row).hashCode())
                        .distinct()
                        .count())
                .isGreaterThan(4000);
    }
}
