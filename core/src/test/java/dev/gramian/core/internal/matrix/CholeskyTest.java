package dev.gramian.core.internal.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.execution.Execution;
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
    void solvesAndMultipliesBack(int count) {
        Random random = new Random(count);
        double[][] x =
                Stream.generate(() -> random.doubles(N).toArray()).limit(count).toArray(double[][]::new);
        double[][] b = Symmetric.multiply(brownian(), x, Execution.defaults());
        for (int v = 0; v < count; v++) {
            for (int i = 0; i < N; i++) {
                double sum = 0;
                for (int j = 0; j < N; j++) {
                    sum += (Math.min(i, j) + 1) * x[v][j];
                }
                assertThat(b[v][i]).isCloseTo(sum, withinPercentage(1e-11));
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
}
