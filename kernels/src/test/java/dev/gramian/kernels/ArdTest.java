package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ArdTest {
    private static final double[] X = {1, 4};
    private static final double[] Z = {0, 1};

    /** {@code Σ(δᵢ/lᵢ)²} for the lengths 1 and 2. Its derivatives by them are −2 and −9/4. */
    private static final double SQUARE = 1 + 9.0 / 4;

    @Test
    void aRadialKernelOverALinearOneMovesWithItsLengths() {
        Map<String, Double> gradient = Kernels.parse("over(gaussian(gamma=1), ard(linear(offset=1), lengths=[1, 2]))")
                .gradient(X, Z);

        double value = Math.exp(-SQUARE);
        assertThat(gradient.get("ard.0")).isCloseTo(2 * value, within(1e-14));
        assertThat(gradient.get("ard.1")).isCloseTo(2.25 * value, within(1e-14));
        assertThat(gradient.get("linear.offset")).isZero();
    }

    @Test
    void aRadialKernelOverAGaussianMovesWithItsLengths() {
        Map<String, Double> gradient =
                Kernels.parse("over(gaussian(gamma=1), gaussian(sigma=[1, 2]))").gradient(X, Z);

        double inner = Math.exp(-SQUARE / 2);
        double value = Math.exp(2 * inner - 2);
        assertThat(gradient.get("ard.0")).isCloseTo(2 * value * inner, within(1e-14));
        assertThat(gradient.get("ard.1")).isCloseTo(2.25 * value * inner, within(1e-14));
    }
}
