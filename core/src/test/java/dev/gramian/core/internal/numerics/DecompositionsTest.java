package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Matrices that are built from a known spectrum, at sizes that take each path. */
class DecompositionsTest {
    private static final Execution EXECUTION =
            Execution.defaults().withEngine(Engine.PORTABLE).withThreads(2);

    enum Spectrum {
        SPREAD(i -> Math.sin(i + 1.0)),
        ZERO(i -> 0),
        EQUAL(i -> 1),
        RANK_TWO(i -> i < 2 ? 1 : 0),
        GRADED(i -> Math.pow(0.1, i)),
        CLUSTERED(i -> i % 3 / 2.0 + 1e-13 * i);

        @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
        private final IntToDoubleFunction value;

        Spectrum(IntToDoubleFunction value) {
            this.value = value;
        }

        double[] first(int count) {
            return IntStream.range(0, count).mapToDouble(value).toArray();
        }
    }

    /** Returns some vectors of the discrete sine or cosine transform, which are orthonormal. */
    private static double[][] basis(int count, int length, boolean sines) {
        double[][] rows = new double[count][length];
        for (int k = 0; k < count; k++) {
            for (int j = 0; j < length; j++) {
                double angle = Math.PI * ((2L * k + 1) * (2 * j + 1) % (8L * length)) / (4 * length);
                rows[k][j] = Math.sqrt(2.0 / length) * (sines ? Math.sin(angle) : Math.cos(angle));
            }
        }
        return rows;
    }

    private static double[][] build(double[] values, double[][] left, double[][] right) {
        double[][] matrix = new double[left[0].length][right[0].length];
        for (int k = 0; k < values.length; k++) {
            for (int i = 0; i < matrix.length; i++) {
                for (int j = 0; j < matrix[i].length; j++) {
                    matrix[i][j] += values[k] * left[k][i] * right[k][j];
                }
            }
        }
        return matrix;
    }

    private static void assertOrthonormal(double[][] vectors) {
        double[][] identity = new double[vectors.length][vectors.length];
        IntStream.range(0, vectors.length).forEach(i -> identity[i][i] = 1);
        assertThat(Dense.gap(Dense.gram(vectors), identity)).isLessThan(1e-13);
    }

    private static void assertDecomposes(double[][] matrix, double[] expected) {
        Decompositions.Eigen eigen = Decompositions.eigen(Dense.triangle(matrix), EXECUTION);
        assertThat(eigen.values()).containsExactly(expected, within(1e-13));
        assertThat(Decompositions.eigenvalues(matrix, EXECUTION)).containsExactly(expected, within(1e-13));
        assertOrthonormal(eigen.vectors());
        assertThat(Dense.gap(build(eigen.values(), eigen.vectors(), eigen.vectors()), matrix))
                .isLessThan(1e-13);
    }

    @ParameterizedTest
    @EnumSource(Spectrum.class)
    void eigenpairsRebuildTheMatrix(Spectrum spectrum) {
        for (int n : new int[] {1, 2, 3, 33, 100, 201}) {
            double[][] basis = basis(n, n, false);
            assertDecomposes(
                    build(spectrum.first(n), basis, basis),
                    DoubleStream.of(spectrum.first(n)).sorted().toArray());
        }
    }

    /** Its two halves have the same eigenvalues, and a shift by its diagonal makes no progress. */
    @Test
    void thePathGraphHasItsCosines() {
        int n = 130;
        double[][] matrix = new double[n][n];
        for (int i = 1; i < n; i++) {
            matrix[i][i - 1] = 1;
            matrix[i - 1][i] = 1;
        }
        assertDecomposes(
                matrix,
                IntStream.rangeClosed(1, n)
                        .mapToDouble(k -> -2 * Math.cos(Math.PI * k / (n + 1)))
                        .toArray());
    }

    /** Duplicate rows and a wide Gaussian give a spectrum that falls to rounding at once. */
    @Test
    void nearlySingularGramMatricesConverge() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            double step = Math.pow(10, random.nextInt(10) - 8);
            double[] x = random.ints(1 + random.nextInt(40), 0, 20)
                    .mapToDouble(k -> k * step)
                    .toArray();
            double[][] gram = DoubleStream.of(x)
                    .mapToObj(a -> DoubleStream.of(x)
                            .map(b -> Math.exp(-(a - b) * (a - b)))
                            .toArray())
                    .toArray(double[][]::new);
            Decompositions.Eigen eigen = Decompositions.eigen(gram, EXECUTION);
            assertOrthonormal(eigen.vectors());
            assertThat(Dense.gap(build(eigen.values(), eigen.vectors(), eigen.vectors()), gram))
                    .isLessThan(1e-13);
            Decompositions.Singular svd = Decompositions.singular(gram, EXECUTION);
            assertThat(Dense.gap(build(svd.values(), svd.left(), svd.right()), gram))
                    .isLessThan(1e-13);
        }
    }

    @ParameterizedTest
    @EnumSource(Spectrum.class)
    void singularValuesFallAndRebuildTheMatrix(Spectrum spectrum) {
        for (int[] shape : new int[][] {{1, 1}, {5, 1}, {1, 5}, {3, 2}, {70, 70}, {250, 140}, {20, 90}}) {
            int count = Math.min(shape[0], shape[1]);
            double[][] matrix =
                    build(spectrum.first(count), basis(count, shape[0], true), basis(count, shape[1], false));
            Decompositions.Singular svd = Decompositions.singular(matrix, EXECUTION);
            assertThat(svd.values())
                    .containsExactly(
                            DoubleStream.of(spectrum.first(count))
                                    .map(value -> -Math.abs(value))
                                    .sorted()
                                    .map(Math::abs)
                                    .toArray(),
                            within(1e-13));
            assertOrthonormal(svd.left());
            assertOrthonormal(svd.right());
            assertThat(Dense.gap(build(svd.values(), svd.left(), svd.right()), matrix))
                    .isLessThan(1e-13);
        }
    }

    @ParameterizedTest
    @CsvSource({"1e-300", "1e300"})
    void noSquareOverflowsOrUnderflows(double unit) {
        double[][] matrix = {{2 * unit, unit}, {unit, 2 * unit}};
        assertThat(Decompositions.eigenvalues(matrix, EXECUTION))
                .containsExactly(new double[] {unit, 3 * unit}, within(1e-14 * unit));
        assertThat(Decompositions.singular(matrix, EXECUTION).values())
                .containsExactly(new double[] {3 * unit, unit}, within(1e-14 * unit));
    }

    @Test
    void threadsDoNotChangeABit() {
        double[][] matrix = Dense.random(400, 400, 1);
        assertThat(Decompositions.eigen(matrix, 3, EXECUTION.withThreads(3)).vectors())
                .isDeepEqualTo(Decompositions.eigen(matrix, 3, EXECUTION.withThreads(1))
                        .vectors());
    }

    @Test
    void whatCannotBeDecomposedIsNamed() {
        assertThatThrownBy(() -> Decompositions.eigen(new double[][] {{1}, {Double.NaN, 1}}, EXECUTION))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("Row 1");
        assertThatThrownBy(() -> Decompositions.singular(new double[1000][10], EXECUTION.withMemoryBudget(1000)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("1,000 by 10");
    }
}
