package dev.gramian.openblas.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenBlasAlgebraTest {
    @Test
    void isTheDefaultEngineWhenPresent() {
        assertThat(Execution.defaults().engine()).isEqualTo(Engine.OPENBLAS);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0, 1", "29, 23, 3, 700", "20, 7, 5, 5", "1, 700, 0, 500", "530, 1030, 1, 20"})
    void agreesWithPlainLoopsFromManyThreads(int height, int width, int from, int to) {
        Random random = new Random(1);
        double[][] a = Stream.generate(() -> random.doubles(to).toArray())
                .limit(height)
                .toArray(double[][]::new);
        double[][] b =
                Stream.generate(() -> random.doubles(to).toArray()).limit(width).toArray(double[][]::new);
        Parallel.run(Execution.defaults().withThreads(4), 4, (task, workspace) -> {
            double[][] out = new double[height][width];
            Arrays.stream(out).forEach(row -> Arrays.fill(row, Double.NaN));
            workspace.multiply(a, b, from, to, new Tile(out, height, width));
            double worst = 0;
            for (int i = 0; i < height; i++) {
                for (int j = 0; j < width; j++) {
                    double sum = 0;
                    for (int k = from; k < to; k++) {
                        sum += a[i][k] * b[j][k];
                    }
                    worst = Math.max(worst, Math.abs(out[i][j] - sum));
                }
            }
            assertThat(worst).isLessThan(1e-11);
        });
    }
}
