package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Gram;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.NumericalException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A kernel in another's feature space gives the true values, or says that rounding has spoiled them. */
class CancellationTest {
    private static List<double[]> line(double start, double step) {
        return IntStream.rangeClosed(1, 8)
                .mapToObj(k -> new double[] {start + k * step})
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1*linear                       | 1
            linear + 3*linear(offset=2) + 5 | 4
            anchor(0.25*on(linear, 0), [7]) | 0.25
            """)
    void aDistanceFarFromTheOriginIsExact(String inner, double factor) {
        Gram gram = Kernels.parse("over(gaussian(sigma=20), " + inner + ")").gram(line(1.7e9, 10));

        for (int j = 0; j < 8; j++) {
            assertThat(gram.get(0, j)).isCloseTo(Math.exp(-factor * 100 * j * j / 800), within(1e-14));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            normalize(anchor(gaussian(sigma=1), [0]))              | 0     | 1e-8
            over(cosine, 2*anchor(gaussian(sigma=1), [0]))         | 0     | 1e-8
            over(gaussian(sigma=20), polynomial(degree=1))         | 1.7e9 | 10
            over(laplacian(sigma=1e-8), gaussian(sigma=1))         | 0     | 1e-8
            """)
    void spoiledValuesAreRefused(String expression, double start, double step) {
        Similarity<double[]> kernel = Kernels.parse(expression);
        List<double[]> rows = line(start, step);

        assertThatThrownBy(() -> kernel.gram(rows))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("lost in rounding");
        assertThatThrownBy(() -> rows.forEach(row -> kernel.apply(rows.get(1), row)))
                .isInstanceOf(NumericalException.class);
        assertThat(kernel.gram(line(0, 0.5)).eigenvalues()[0]).isGreaterThan(-1e-12);
    }

    /** The formula's own terms cancel to nothing near 0. Its series is 1 − r²/10 + r⁴/280 − r⁶/15120 + r⁸/1330560. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-200, 1e-8, 1e-4, 0.01, 0.1})
    void aFormulaIsAccurateNearARemovableSingularity(double r) {
        double t = r * r;

        assertThat(Kernels.radial("3*(sin(r) - r*cos(r))/r^3").apply(new double[1], new double[] {r}))
                .isCloseTo(1 - t / 10 + t * t / 280 - t * t * t / 15120 + t * t * t * t / 1330560, within(1e-15));
    }

    @Test
    void theSeriesIsUsedWhereAPowerUnderflowsButNotPastAKnot() {
        assertThat(Kernels.radial("(1 - exp(-r^6))/r^6 + exp(-r)").apply(new double[1], new double[] {1e-3}))
                .isCloseTo(1 + Math.exp(-1e-3), within(1e-15));
        assertThat(Kernels.radial("r/r + max(0.1 - abs(r - 3), 0)").apply(new double[1], new double[] {3}))
                .isCloseTo(1.1, within(1e-15));
    }

    @Test
    void aSlightLossOfDigitsIsNoError() {
        assertThat(Kernels.parse("over(laplacian(sigma=0.01), cosine)")
                        .apply(new double[] {1, 2}, new double[] {1, 2 + 1e-9}))
                .isCloseTo(1, within(1e-5));
        assertThat(Kernels.parse("over(gaussian(sigma=0.006), polynomial(degree=2))")
                        .apply(new double[] {30}, new double[] {30.0001}))
                .isCloseTo(Math.exp(-(0.00600001 * 0.00600001 + 2e-8) / 0.000072), within(1e-5));
    }
}
