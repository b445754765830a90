package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.VectorMap;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.sparse.SparseVector;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values from closed forms, by every path that a kernel has. */
class KnownValuesTest {
    private static final double[] X = {1, 2};
    private static final double[] Z = {4, -2};

    static Stream<Object[]> values() {
        // The inner product is 0, the distance 5 and the l1 distance 7.
        return Stream.of(
                new Object[] {"linear(offset=3)", 3.0},
                new Object[] {"polynomial(degree=3, offset=2, scale=5)", 8.0},
                new Object[] {"polynomial(degree=0)", 1.0},
                new Object[] {"gaussian(sigma=5)", 0.6065306597126334},
                new Object[] {"gaussian(gamma=0.04)", 0.36787944117144233},
                new Object[] {"laplacian(sigma=2.5)", 0.1353352832366127},
                new Object[] {"laplacian_l1(sigma=7)", 0.36787944117144233},
                new Object[] {"normalize(linear(offset=5))", 0.31622776601683794},
                new Object[] {"exp(0.5*linear(offset=2))", Math.E},
                new Object[] {"on(linear, 0)*on(linear, 1) - 2", -18.0},
                new Object[] {"transform(linear, [[1, 1], [0, 2]])", -10.0},
                new Object[] {"anchor(linear, [1, 1])", -3.0},
                new Object[] {"over(gaussian(gamma=0.04), linear(offset=9))", 0.36787944117144233},
                new Object[] {"over(polynomial(degree=2), linear(offset=3))", 16.0},
                new Object[] {"over(laplacian(sigma=1), polynomial(degree=2, offset=0))", Math.exp(-Math.sqrt(425))},
                new Object[] {"linear(offset=4)^1.5/2 + 1/4", 4.25});
    }

    @ParameterizedTest
    @MethodSource("values")
    void pairAndBlockGiveTheClosedForm(String expression, double expected) {
        Similarity<double[]> kernel = Kernels.parse(expression);
        assertThat(kernel.apply(X, Z)).isCloseTo(expected, withinPercentage(1e-12));
        assertThat(kernel.gram(List.of(X, Z)).get(0, 1)).isCloseTo(expected, withinPercentage(1e-12));
        assertThat(kernel.gram(List.of(Z), List.of(Z, X)).get(0, 1)).isCloseTo(expected, withinPercentage(1e-12));
    }

    @Test
    void aCombinatorKeepsAllOfItsOperand() {
        List<double[]> rows = List.of(new double[] {0, 0}, new double[] {1, 5});
        Kernel<double[]> kernel = Kernels.gaussianWithGamma(0.5).scale(3).compose(VectorMap.columns(0));
        assertThat(kernel.apply(rows.get(0), rows.get(1))).isCloseTo(1.8195919791379003, within(1e-15));
        assertThat(kernel.gram(rows).get(1, 0)).isCloseTo(1.8195919791379003, within(1e-15));
        assertThat(kernel.diagonal(rows)).containsExactly(3, 3);
        assertThat(kernel.spectralLaw().orElseThrow().mass()).isEqualTo(3);
    }

    @Test
    void aWholePowerOfANegativeValueIsDefined() {
        assertThat(Kernels.linear().pow(2).apply(new double[] {2}, new double[] {-3}))
                .isEqualTo(36);
        assertThat(Kernels.linear().powerSeries(1, 0, 2).apply(new double[] {2}, new double[] {-3}))
                .isEqualTo(73);
        assertThat(Kernels.linear().weighted(x -> x[0] + 1).apply(new double[] {2}, new double[] {-3}))
                .isEqualTo(36);
    }

    @Test
    void normalisingAZeroVectorGivesZero() {
        assertThat(Kernels.linear().normalize().gram(List.of(new double[2], X)).toArray())
                .isDeepEqualTo(new double[][] {{0, 0}, {0, 1}});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "polynomial(degree=60)",
                "normalize(polynomial(degree=60))",
                "over(gaussian(sigma=1), polynomial(degree=60))"
            })
    void anOverflowNamesTheKernelAndTheRows(String expression) {
        Similarity<double[]> kernel = Kernels.parse(expression);
        List<double[]> rows = List.of(new double[] {0}, new double[] {1000});
        assertThatThrownBy(() -> kernel.gram(rows))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("polynomial(degree=60")
                .hasMessageContaining("rows ");
        assertThatThrownBy(() -> kernel.apply(rows.get(1), rows.get(1)))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("(1000) and (1000)");
    }

    @ParameterizedTest
    @ValueSource(ints = {46_341, 65_536})
    void aMatrixTooLargeForAnArrayIsRefusedAtOnce(int rows) {
        Execution unlimited = Execution.defaults().withMemoryBudget(Long.MAX_VALUE);
        assertThatThrownBy(() -> Kernels.linear().gram(Collections.nCopies(rows, X), unlimited))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContainingAll(String.format(Locale.ROOT, "%,d by %<,d", rows), "Use fewer rows");
    }

    @Test
    void aMatrixBeyondTheBudgetIsRefused() {
        assertThatThrownBy(() -> Kernels.linear()
                        .gram(Collections.nCopies(1000, X), Execution.defaults().withMemoryBudget(1_000_000)))
                .hasMessageContainingAll("needs 4 MB", "budget is 1 MB");
    }

    @Test
    void aMalformedRowIsNamed() {
        Kernel<double[]> kernel = Kernels.gaussian(1);
        assertThatThrownBy(() -> kernel.gram(List.of(X, Z, new double[3])))
                .hasMessageContainingAll("Row 2", "length 3", "length 2");
        assertThatThrownBy(() -> kernel.gram(List.of(X, new double[] {0, Double.POSITIVE_INFINITY})))
                .hasMessageContainingAll("Row 1", "Coordinate 1 is Infinity");
        assertThatThrownBy(() -> kernel.gram(Arrays.asList(X, null))).hasMessage("Row 1 is null.");
        assertThatThrownBy(() -> kernel.gram(List.of(X), List.of(Z, new double[1])))
                .hasMessageContaining("second set, row 1");
        assertThat(kernel.gram(List.of()).rowCount()).isZero();
        assertThat(kernel.gram(List.of(X), List.of()).row(0)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY, 1e-200})
    void aLengthOutOfRangeIsRefused(double sigma) {
        for (DoubleFunction<?> factory :
                List.<DoubleFunction<?>>of(Kernels::gaussian, Kernels::laplacian, Kernels::laplacianL1)) {
            assertThatThrownBy(() -> factory.apply(sigma))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("sigma must be");
        }
    }

    @Test
    void spacesMeasure() {
        assertThat(InnerProductSpace.dense().distance(X, Z)).isEqualTo(5);
        assertThat(InnerProductSpace.sparse().norm(SparseVector.fromDense(3, 0, 4)))
                .isEqualTo(5);
        assertThat(InnerProductSpace.of(Kernels.gaussianWithGamma(0.04)).distance(X, Z))
                .isCloseTo(Math.sqrt(2 - 2 / Math.E), within(1e-15));
        // The non-zero distances are 1, 1, 3, 4, 4.
        assertThat(InnerProductSpace.dense()
                        .medianDistance(
                                List.of(new double[] {0}, new double[] {0}, new double[] {1}, new double[] {4})))
                .isEqualTo(3);
    }

    @Test
    void deepStacksCostPolynomialTime() {
        Kernel<double[]> deep = Kernels.linear();
        double expected = 25;
        for (int layer = 0; layer < 40; layer++) {
            deep = Kernels.gaussian(1, InnerProductSpace.of(deep));
            expected = 2 - 2 * Math.exp(-expected / 2);
        }
        assertThat(deep.apply(X, Z)).isCloseTo(1 - expected / 2, within(1e-13));
        assertThat(deep.gradient(X, Z)).hasSize(40);
    }
}
