package dev.gramian.kernels.internal.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HadamardTest {
    @ParameterizedTest
    @ValueSource(ints = {8, 16, 32, 64, 256})
    void itIsTheSylvesterMatrix(int d) {
        double[] x = new Random(d).ints(d, -9, 10).asDoubleStream().toArray();
        double[][] lines = new double[d / 8][16];
        for (int r = 0; r < lines.length; r++) {
            int k = 8 * r;
            Hadamard.run(lines[r], 8, x[k], x[k + 1], x[k + 2], x[k + 3], x[k + 4], x[k + 5], x[k + 6], x[k + 7]);
        }
        Hadamard.acrossLines(lines, 0, lines.length, 16);
        for (int i = 0; i < d; i++) {
            int row = i;
            assertThat(lines[i / 8][8 + i % 8])
                    .isEqualTo(IntStream.range(0, d)
                            .mapToDouble(j -> Integer.bitCount(row & j) % 2 == 0 ? x[j] : -x[j])
                            .sum());
        }
    }
}
