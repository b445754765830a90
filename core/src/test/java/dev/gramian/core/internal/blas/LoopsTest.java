package dev.gramian.core.internal.blas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoopsTest {
    private final Random random = new Random(1);

    @Test
    void exponentialsAreWithinTwoUlpOverTheWholeRange() {
        double[] x = DoubleStream.concat(random.doubles(200_000, -750, 710), random.doubles(100_000, -1, 1))
                .toArray();
        double[] values = x.clone();
        Exponentials.apply(values, 1, x.length, new double[x.length]);
        for (int j = 0; j < x.length; j++) {
            double expected = StrictMath.exp(x[j]);
            if (values[j] != expected) {
                assertThat(Math.abs(values[j] - expected))
                        .as("exp(%s)", x[j])
                        .isLessThanOrEqualTo(2 * Math.ulp(expected));
            }
        }
    }

    @Test
    void exponentialsKeepSpecialValues() {
        double[] values = {0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e300, -1e300, 745};
        Exponentials.apply(values, -1, values.length, new double[values.length]);
        assertThat(values)
                .containsExactly(
                        1, Double.NaN, 0, Double.POSITIVE_INFINITY, 0, Double.POSITIVE_INFINITY, Double.MIN_VALUE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 7, 50, 1000, 1001})
    void powersAgreeWithPow(int exponent) {
        double[] x = {-1.01, -0.99, 0, 0.7, 1.2};
        double[] values = x.clone();
        Loops.power(values, exponent, x.length, new double[x.length]);
        for (int j = 0; j < x.length; j++) {
            assertThat(values[j]).isCloseTo(StrictMath.pow(x[j], exponent), withinPercentage(1e-10));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0, 1", "9, 13, 3, 140", "20, 7, 5, 5", "3, 300, 0, 67"})
    void portableProductsAgreeWithPlainLoops(int height, int width, int from, int to) {
        double[][] a = Stream.generate(() -> random.doubles(to).toArray())
                .limit(height)
                .toArray(double[][]::new);
        double[][] b =
                Stream.generate(() -> random.doubles(to).toArray()).limit(width).toArray(double[][]::new);
        double[][] out = Stream.generate(() -> random.doubles(width).toArray())
                .limit(height)
                .toArray(double[][]::new);
        new Workspace(Workspace.PLAIN).multiply(a, b, from, to, new Tile(out, a.length, b.length));
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                double sum = 0;
                for (int k = from; k < to; k++) {
                    sum += a[i][k] * b[j][k];
                }
                assertThat(out[i][j]).isCloseTo(sum, within(1e-12));
            }
        }
    }

    /** One value beyond the quick look-up's range sends its whole array the slow way. */
    @Test
    void anExponentialDoesNotDependOnItsNeighbours() {
        double[] x = random.doubles(20_000, -750, 710).toArray();
        double[] together = x.clone();
        Exponentials.apply(together, 1, x.length, new double[x.length]);
        for (int j = 0; j < x.length; j++) {
            double[] alone = {x[j]};
            Exponentials.apply(alone, 1, 1, new double[1]);
            x[j] = alone[0];
        }
        assertThat(Arrays.mismatch(x, together)).isEqualTo(-1);
    }
}
