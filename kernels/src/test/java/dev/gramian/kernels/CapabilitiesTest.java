package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.SpectralLaw;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.sparse.SparseVector;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CapabilitiesTest {
    @Test
    void thePolynomialMapIsWeighted() {
        FeatureMap<double[]> map =
                Kernels.polynomial(2, 1).featureMap(Shape.ofDimension(2)).orElseThrow();
        double root = Math.sqrt(2);
        assertThat(map.names()).containsExactly("1", "x0", "x1", "x0^2", "x0*x1", "x1^2");
        assertThat(map.apply(new double[] {3, 4}))
                .containsExactly(new double[] {1, 3 * root, 4 * root, 9, 12 * root, 16}, within(1e-14));
        assertThat(map.kernel().apply(new double[] {1, 2}, new double[] {3, 4})).isCloseTo(144, within(1e-12));
    }

    @Test
    void aSquareHasAllTheProducts() {
        FeatureMap<double[]> map = Kernels.linear()
                .pow(2)
                .plus(Kernel.constant(4))
                .featureMap(Shape.ofDimension(2))
                .orElseThrow();
        assertThat(map.names()).containsExactly("k1:x0*x0", "k1:x0*x1", "k1:x1*x0", "k1:x1*x1", "k2:1");
        assertThat(map.apply(new double[] {3, 4})).containsExactly(9, 12, 12, 16, 2);
    }

    @Test
    void aMapIsCountedWithoutBeingListed() {
        assertThat(Kernels.polynomial(50, 0).featureCount(Shape.ofDimension(4))).hasValue(BigInteger.valueOf(23_426));
        Kernel<double[]> huge = Kernels.linear().pow(30);
        assertThat(huge.featureCount(Shape.ofDimension(10))).hasValue(BigInteger.TEN.pow(30));
        assertThatThrownBy(() -> huge.featureMap(Shape.ofDimension(10))).isInstanceOf(TooLargeException.class);
        assertThat(Kernels.linear().plus(Kernels.gaussian(1)).featureMap(Shape.ofDimension(2)))
                .isEmpty();
    }

    @Test
    void aSparseMapCostsByItsNonZeros() {
        SparseVector x = SparseVector.of(new int[] {5, 39_999}, new double[] {2, 3});
        Kernel<SparseVector> kernel =
                Kernels.linear(1, InnerProductSpace.sparse()).pow(2).normalize();
        FeatureMap<SparseVector> map =
                kernel.featureMap(Shape.ofRows(List.of(x))).orElseThrow();
        SparseVector beyond = SparseVector.of(new int[] {5, 50_000}, new double[] {1, 1});
        assertThat(map.dimension()).isEqualTo(40_001 * 40_001);
        assertThat(map.applySparse(x).nonZeroCount()).isEqualTo(9);
        assertThat(map.kernel().apply(x, beyond)).isCloseTo(9.0 / (14 * 3), within(1e-15));
    }

    @Test
    void hyperparametersHaveNamesAndCanBeReplaced() {
        Kernel<double[]> kernel =
                Kernels.gaussian(1).scale(2).plus(Kernels.gaussian(3).times(Kernels.polynomial(2, 5)));
        assertThat(kernel.hyperparameters())
                .containsExactly(
                        Map.entry("scale", 2.0),
                        Map.entry("gaussian.sigma", 1.0),
                        Map.entry("gaussian#2.sigma", 3.0),
                        Map.entry("polynomial.scale", 1.0),
                        Map.entry("polynomial.offset", 5.0));
        assertThat(kernel.withHyperparameters(Map.of("gaussian#2.sigma", 7.0, "polynomial.offset", 6.0)))
                .hasToString("2*gaussian(sigma=1) + gaussian(sigma=7)*polynomial(degree=2, offset=6, scale=1)");
        assertThatThrownBy(() -> kernel.withHyperparameters(Map.of("gaussian.sigm", 1.0)))
                .hasMessageContaining("Did you mean 'gaussian.sigma'?");
        assertThatThrownBy(() -> kernel.withHyperparameters(Map.of("scale", -1.0)))
                .hasMessageContaining("at least 0");
    }

    @Test
    void theGaussiansGradientHasItsClosedForm() {
        // r²/σ³·exp(−r²/2σ²) at r = 1, σ = 2.
        assertThat(Kernels.gaussian(2)
                        .gradient(new double[] {0}, new double[] {1})
                        .get("gaussian.sigma"))
                .isCloseTo(Math.exp(-0.125) / 8, within(1e-16));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gaussian(gamma=1)",
                "laplacian(sigma=2)",
                "laplacian_l1(sigma=2)",
                "3*gaussian(sigma=1) + laplacian(sigma=3)^2 + 1",
                "normalize(2*on(gaussian(sigma=1), 1)*laplacian(sigma=4))",
                "transform(gaussian(sigma=2), [[1, 2]])",
                "exp(2*gaussian(sigma=1))",
                "matern(nu=0.8, sigma=1)",
                "rational_quadratic(alpha=0.5, sigma=1)",
                "cauchy(sigma=2)",
                "powered_exponential(alpha=0.7, sigma=3)",
                "powered_exponential(alpha=2, sigma=2)",
                "generalized_cauchy(alpha=1.5, beta=0.7, sigma=0.5)",
                "periodic(period=3, sigma=1)",
                "wave(sigma=0.5)",
                "wavelet(sigma=2)"
            })
    void theSpectralLawAveragesToTheKernel(String expression) {
        Kernel<double[]> kernel = (Kernel<double[]>) Kernels.parse(expression);
        SpectralLaw law = kernel.spectralLaw().orElseThrow();
        int count = 40_000;
        double mean = Arrays.stream(law.sample(count, 2, 1))
                .mapToDouble(w -> Math.cos(0.6 * w[0] + 0.8 * w[1]))
                .average()
                .orElseThrow();
        // A cosine's deviation is at most 1, so this is at least five standard errors.
        assertThat(law.mass() * mean)
                .isCloseTo(
                        kernel.apply(new double[2], new double[] {0.6, 0.8}),
                        within(5 * law.mass() / Math.sqrt(count)));
    }

    @Test
    void onlyStationaryKernelsHaveASpectralLaw() {
        assertThat(Kernels.gaussian(1).plus(Kernels.linear()).spectralLaw()).isEmpty();
        assertThat(Kernels.gaussian(1)
                        .times(Kernels.laplacian(1))
                        .spectralLaw()
                        .orElseThrow()
                        .isIsotropic())
                .isTrue();
        assertThat(Kernels.laplacianL1(1).spectralLaw().orElseThrow().isIsotropic())
                .isFalse();
    }
}
