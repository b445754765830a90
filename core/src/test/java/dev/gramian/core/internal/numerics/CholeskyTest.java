package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.execution.Execution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CholeskyTest {
    private static final int N = 600;

    /** min(i, j), counting from 1, whose inverse is the second-difference matrix. */
    private static double[][] brownian() {
        return IntStream.range(0, N)
                .mapToObj(i -> IntStream.rangeClosed(1, i + 1).asDoubleStream().toArray())
                .toArray(double[][]::new);
    }

    @Test
    void inverseDiagonalHasItsClosedForm() {
        double[] expected =
                IntStream.range(0, N).mapToDouble(i -> i < N - 1 ? 2 : 1).toArray();
        Cholesky factor = Cholesky.factor(brownian(), 0, Execution.defaults()).orElseThrow();
        assertThat(factor.inverseDiagonal(Execution.defaults())).containsExactly(expected, within(1e-10));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 18})
    void solvesForKnownVectors(int count) {
        Random random = new Random(count);
        double[][] x =
                Stream.generate(() -> random.doubles(N).toArray()).limit(count).toArray(double[][]::new);
        double[][] b = new double[count][N];
        for (int v = 0; v < count; v++) {
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    b[v][i] += (Math.min(i, j) + 1) * x[v][j];
                }
            }
        }
        Cholesky.factor(brownian(), 0, Execution.defaults()).orElseThrow().solve(b, Execution.defaults());
        for (int v = 0; v < count; v++) {
            assertThat(b[v]).containsExactly(x[v], within(1e-8));
        }
    }

    @Test
    void refusesANegativePivotInAnyBlock() {
        for (int row : new int[] {0, 255, 256, N - 1}) {
            double[][] matrix = brownian();
            matrix[row][row] -= 1.5;
            assertThat(Cholesky.factor(matrix, 0, Execution.defaults())).isEmpty();
            assertThat(Cholesky.factor(matrix, 2, Execution.defaults())).isPresent();
        }
    }

    @Test
    void theDeterminantAndTheInverseHaveTheirClosedForms() {
        double[][] scaled = Stream.of(brownian())
                .map(row -> Arrays.stream(row).map(x -> 4 * x).toArray())
                .toArray(double[][]::new);
        Cholesky factor = Cholesky.factor(scaled, 0, Execution.defaults()).orElseThrow();
        // The factor is 2 on and below the diagonal, so its inverse takes half of each difference.
        double[][] inverse = new double[N][N];
        for (int j = 0; j < N; j++) {
            Arrays.fill(inverse[j], j, Math.min(N, j + 2), -0.5);
            inverse[j][j] = 0.5;
        }

        assertThat(factor.logDeterminant()).isCloseTo(N * Math.log(4), within(1e-10));
        assertThat(Dense.gap(factor.inverseColumns(Execution.defaults()), inverse))
                .isLessThan(1e-12);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 70, 300})
    void theFactorTimesItsTransposeIsTheShiftedMatrix(int n) {
        double[][] matrix = Dense.gram(Dense.random(n, 9, n));
        List<Long> left = new ArrayList<>();
        Execution execution = Execution.defaults().withProgress((work, done, total) -> left.add(total - done));
        Cholesky factor =
                Cholesky.factor(Dense.triangle(matrix), 0.5, execution).orElseThrow();
        IntStream.range(0, n).forEach(i -> matrix[i][i] += 0.5);
        double[][] x = Dense.random(2, n, 1);
        double[][] b = Stream.of(x).map(each -> Dense.times(matrix, each)).toArray(double[][]::new);
        factor.solve(b, Execution.defaults());

        assertThat(Dense.gap(
                        Dense.gram(Stream.of(factor.rows())
                                .map(row -> Arrays.copyOf(row, n))
                                .toArray(double[][]::new)),
                        matrix))
                .isLessThan(1e-13);
        assertThat(Dense.gap(b, x)).isLessThan(1e-11);
        assertThat(left).endsWith(0L);
    }

    @Test
    void aPivotWithinRoundingOfZeroIsRefusedAtAnyScale() {
        for (double unit : new double[] {0x1p-200, 1, 0x1p200}) {
            assertThat(Cholesky.factor(new double[][] {{unit}, {unit, unit * (1 + 0x1p-50)}}, 0, Execution.defaults()))
                    .isEmpty();
            assertThat(Cholesky.factor(new double[][] {{unit}, {unit, unit * (1 + 0x1p-48)}}, 0, Execution.defaults()))
                    .isPresent();
        }
    }
}
