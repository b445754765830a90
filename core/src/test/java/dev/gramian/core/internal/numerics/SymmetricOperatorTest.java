package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Arena;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SymmetricOperatorTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 255, 256, 257, 800})
    void productsAreRightAndHaveTheSameBitsStoredOrNotAtAnyThreadCount(int size) {
        double[][] matrix = Dense.gram(Dense.random(size, 5, 1));
        double[][] vectors = Dense.random(3, size, 2);
        double[][] streamed = product(matrix, vectors, false, 1);
        assertThat(Dense.gap(
                        streamed,
                        Stream.of(vectors).map(x -> Dense.times(matrix, x)).toArray(double[][]::new)))
                .isLessThan(1e-12);
        assertThat(product(matrix, vectors, false, 3)).isDeepEqualTo(streamed);
        assertThat(product(matrix, vectors, true, 4)).isDeepEqualTo(streamed);
    }

    private static double[][] product(double[][] matrix, double[][] vectors, boolean stored, int threads) {
        try (Arena arena = Arena.forOrder(matrix.length, Execution.defaults().withThreads(threads))) {
            SymmetricOperator operator = new SymmetricOperator(arena, Dense.computed(matrix));
            assertThat(operator.store(stored ? 0 : arena.room())).isEqualTo(stored);
            double room = arena.room();
            double[][] products = operator.multiply(vectors);
            assertThat(arena.room()).isEqualTo(room);
            return products;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void centringGivesTheGramMatrixOfCentredRows(boolean stored) {
        double[][] rows = Dense.random(300, 4, 1);
        double[] mean = IntStream.range(0, 4)
                .mapToDouble(k ->
                        Stream.of(rows).mapToDouble(row -> row[k]).average().orElseThrow())
                .toArray();
        double[][] expected = Dense.gram(Stream.of(rows)
                .map(row ->
                        IntStream.range(0, 4).mapToDouble(k -> row[k] - mean[k]).toArray())
                .toArray(double[][]::new));
        try (Arena arena = Arena.forOrder(300, Execution.defaults())) {
            SymmetricOperator operator = new SymmetricOperator(arena, Dense.computed(Dense.gram(rows)));
            operator.store(stored ? 0 : arena.room());
            assertThat(operator.centre()).containsExactly(Dense.times(rows, mean), within(1e-14));
            assertThat(Dense.gap(operator.toArray(), expected)).isLessThan(1e-14);
            assertThat(operator.diagonal())
                    .containsExactly(
                            IntStream.range(0, 300)
                                    .mapToDouble(i -> expected[i][i])
                                    .toArray(),
                            within(1e-14));
        }
    }
}
