package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.execution.Execution;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SymmetricTest {
    private final Execution execution = Execution.defaults().withThreads(2);

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 35, 131, 550})
    void theProductIsThePlainOne(int n) {
        double[][] matrix = Dense.gram(Dense.random(n, 3, n));
        double[][] vectors = Dense.random(5, n, -n);
        double[][] expected =
                Stream.of(vectors).map(x -> Dense.times(matrix, x)).toArray(double[][]::new);

        assertThat(Dense.gap(Symmetric.multiplyFull(matrix, vectors, execution), expected))
                .isLessThan(1e-12);
    }

    @Test
    void centringAGramMatrixCentresItsRows() {
        double[][] rows = Dense.random(70, 2, 0);
        double[] mean = IntStream.range(0, 2)
                .mapToDouble(k -> Stream.of(rows).mapToDouble(x -> x[k]).sum() / 70)
                .toArray();
        double[][] centred = Stream.of(rows)
                .map(x -> new double[] {x[0] - mean[0], x[1] - mean[1]})
                .toArray(double[][]::new);
        double[][] gram = Dense.gram(rows);
        Symmetric.centre(gram, execution);
        assertThat(Dense.gap(gram, Dense.gram(centred))).isLessThan(1e-14);
    }
}
