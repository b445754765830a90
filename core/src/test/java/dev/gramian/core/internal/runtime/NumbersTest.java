package dev.gramian.core.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "-0.0, 0",
        "999999999999999, 999999999999999",
        "1e15, 1e15",
        "0.00001, 0.00001",
        "0.0000099, 9.9e-6",
        "12345678.5, 12345678.5",
        "-1.5e300, -1.5e300",
        "NaN, NaN"
    })
    void aNumberIsPlainUnlessItIsExtreme(double value, String text) {
        assertThat(Numbers.exact(value)).isEqualTo(text);
    }

    @Test
    void countsHaveCommasAndPlurals() {
        assertThat(LongStream.of(0, 999, -999, 1000, -1000, 123_456, -1_234_567).mapToObj(Numbers::count))
                .containsExactly("0", "999", "-999", "1,000", "-1,000", "123,456", "-1,234,567");
        assertThat(List.of(Numbers.count(1, "class"), Numbers.count(2, "class"), Numbers.count(0, "row")))
                .containsExactly("1 class", "2 classes", "0 rows");
    }

    @Test
    void sizesHaveThreeDigitsAndAUnit() {
        assertThat(DoubleStream.of(999, 1000, 1_234_567, 2e9, 5e15).mapToObj(Numbers::bytes))
                .containsExactly("999 bytes", "1 kB", "1.23 MB", "2 GB", "5000 TB");
        assertThat(Numbers.round(Double.NEGATIVE_INFINITY, 2)).isEqualTo(Double.NEGATIVE_INFINITY);
    }
}
