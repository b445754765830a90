package dev.gramian.openblas.internal;

import static dev.gramian.core.internal.blas.Precision.DOUBLE;
import static dev.gramian.core.internal.blas.Precision.SINGLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.runtime.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each operation on each engine, on blocks inside larger matrices, against its definition. */
class MatrixTest {

    private final Random random = new Random(1);

    static Stream<Arguments> cases() {
        List<Arguments> cases = new ArrayList<>();
        for (Engine engine : Engine.values()) {
            for (Precision precision : Precision.values()) {
                for (int[] shape : new int[][] {{1, 1, 1}, {1, 70, 9}, {3, 5, 0}, {2, 33, 67}, {41, 530, 7}}) {
                    cases.add(Arguments.of(engine, precision, shape[0], shape[1], shape[2]));
                }
            }
        }
        return cases.stream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void multipliesInEveryForm(Engine engine, Precision precision, int height, int width, int depth) {
        try (Arena arena = arena(engine)) {
            for (int form = 0; form < 4; form++) {
                Matrix a = form % 2 == 0
                        ? block(arena, precision, height, depth)
                        : block(arena, precision, depth, height).transpose();
                Matrix b = form < 2
                        ? block(arena, precision, depth, width)
                        : block(arena, precision, width, depth).transpose();
                Matrix c = block(arena, precision, height, width);
                double[][] before = c.toArray();
                c.addProduct(-2, a, b);
                assertThat(error(c.toArray(), before, -2, a, b, false)).isLessThan(tolerance(precision));
                c.setProduct(a, b);
                assertThat(error(c.toArray(), new double[height][width], 1, a, b, false))
                        .isLessThan(tolerance(precision));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void updatesTheLowerTriangle(Engine engine, Precision precision, int height, int width, int depth) {
        try (Arena arena = arena(engine)) {
            for (Matrix a : List.of(
                    block(arena, precision, height, depth),
                    block(arena, precision, width, height).transpose())) {
                Matrix c = block(arena, precision, height, height);
                double[][] before = c.toArray();
                c.addSquare(-1, a);
                assertThat(error(c.toArray(), before, -1, a, a.transpose(), true))
                        .isLessThan(tolerance(precision));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void dividesByATriangle(Engine engine, Precision precision, int height, int width, int unused) {
        try (Arena arena = arena(engine)) {
            Matrix stored = block(arena, precision, width, width);
            double[][] lower = stored.toArray();
            for (int i = 0; i < width; i++) {
                lower[i][i] += 10;
                stored.write(i, lower[i], 0);
                Arrays.fill(lower[i], i + 1, width, 0);
            }
            Matrix exact = arena.copy(lower, width);
            for (boolean transposed : new boolean[] {false, true}) {
                Matrix x = block(arena, precision, height, width);
                double[][] b = x.toArray();
                x.divide(transposed ? stored.transpose() : stored);
                assertThat(error(b, new double[height][width], 1, x, transposed ? exact.transpose() : exact, false))
                        .isLessThan(tolerance(precision));
            }
        }
    }

    @Test
    void refusesWhatWouldLeaveItsMemory() {
        Matrix matrix;
        try (Arena arena = arena(Engine.OPENBLAS)) {
            Matrix wide = arena.allocate(2, 3);
            matrix = wide.columns(0, 2);
            assertThatThrownBy(() -> wide.rows(1, 2)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> wide.setProduct(wide, wide)).isInstanceOf(IllegalArgumentException.class);
            assertThatThrownBy(() -> arena.allocate(2, 3, DOUBLE).setProduct(arena.allocate(2, 2, SINGLE), wide))
                    .hasMessageContaining("precision");
        }
        assertThatThrownBy(() -> matrix.setProduct(matrix, matrix)).hasMessageContaining("freed");
        assertThatThrownBy(matrix::toArray).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void countsItsMatricesAgainstTheBudget() {
        try (Arena arena = new Arena(Execution.defaults().withMemoryBudget(8000), 1e9)) {
            Matrix doubles = arena.allocate(10, 10);
            arena.allocate(10, 10, SINGLE);
            assertThat(arena.room()).isEqualTo(850);
            arena.free(doubles.rows(1, 1));
            assertThat(arena.room()).isEqualTo(950);
        }
    }

    private static Arena arena(Engine engine) {
        return new Arena(Execution.defaults().withEngine(engine), 1e9);
    }

    private static double tolerance(Precision precision) {
        return precision == SINGLE ? 1e-4 : 1e-12;
    }

    private Matrix block(Arena arena, Precision precision, int height, int width) {
        Matrix whole = arena.allocate(height + 3, width + 5, precision);
        for (int i = 0; i < whole.height(); i++) {
            whole.write(i, random.doubles(whole.width(), -0.5, 0.5).toArray(), 0);
        }
        return whole.block(2, 3, height, width);
    }

    /** Returns the largest entry of {@code result − before − factor·ab}. */
    private static double error(
            double[][] result, double[][] before, double factor, Matrix a, Matrix b, boolean lower) {
        double[][] x = a.toArray();
        double[][] y = b.toArray();
        double worst = 0;
        for (int i = 0; i < result.length; i++) {
            for (int j = 0; j < (lower ? i + 1 : result[i].length); j++) {
                double sum = before[i][j];
                for (int k = 0; k < y.length; k++) {
                    sum += factor * x[i][k] * y[k][j];
                }
                worst = Math.max(worst, Math.abs(result[i][j] - sum));
            }
        }
        return worst;
    }
}
