package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeadingEigenpairsTest {
    /** H diag(values) H, for a reflection H. */
    private static double[][] withSpectrum(int n, IntToDoubleFunction value) {
        double[] v = Dense.random(1, n, n)[0];
        double square = Dense.dot(v, v);
        double[][] rows = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int k = 0; k < n; k++) {
                rows[i][k] = ((i == k ? 1 : 0) - 2 * v[i] * v[k] / square) * Math.sqrt(value.applyAsDouble(k));
            }
        }
        return Dense.gram(rows);
    }

    private static LeadingEigenpairs find(double[][] matrix, int count, Execution execution) {
        try (Arena arena = Arena.forOrder(matrix.length, execution)) {
            return LeadingEigenpairs.of(new SymmetricOperator(arena, SymmetricTiles.of(matrix)), count);
        }
    }

    private static LeadingEigenpairs assertFinds(int n, int count, IntToDoubleFunction value) {
        double[][] matrix = withSpectrum(n, value);
        double unit = value.applyAsDouble(0);
        List<Long> progress = new ArrayList<>();
        LeadingEigenpairs top =
                find(matrix, count, Execution.defaults().withProgress((work, done, total) -> progress.add(done)));

        assertThat(top.converged()).isTrue();
        assertThat(top.values())
                .containsExactly(IntStream.range(0, count).mapToDouble(value).toArray(), within(1e-9 * unit));
        for (int c = 0; c < count; c++) {
            double[] image = Dense.times(matrix, top.vectors()[c]);
            double[] unitRow = new double[count];
            unitRow[c] = 1;
            assertThat(Dense.times(top.vectors(), top.vectors()[c])).containsExactly(unitRow, within(1e-12));
            double lambda = value.applyAsDouble(c);
            assertThat(image)
                    .containsExactly(
                            Arrays.stream(top.vectors()[c]).map(x -> lambda * x).toArray(), within(2e-9 * unit));
        }
        if (top.iterations() > 0) {
            assertThat(progress).startsWith(0L).endsWith(100L);
        }
        return top;
    }

    @Test
    void aSmallMatrixIsDecomposedWhole() {
        assertThat(assertFinds(20, 3, k -> 20 - k).iterations()).isZero();
        assertThatThrownBy(() ->
                        find(withSpectrum(20, k -> 1), 3, Execution.defaults().withMemoryBudget(12_000)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("12.8 kB");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-30, 1, 1e30})
    void aSlowlyFallingSpectrumNeedsRestarts(double unit) {
        assertThat(assertFinds(220, 2, k -> unit / (1 + 0.1 * k)).iterations()).isBetween(11, 60);
    }

    @Test
    void anEigenvalueRepeatedMoreOftenThanTheBlockIsWideIsFoundEachTime() {
        assertFinds(220, 7, k -> k < 6 ? 5 : k < 9 ? 10 - k : 0);
    }

    @Test
    void moreEigenvaluesThanTheRankAreZeros() {
        assertFinds(220, 5, k -> Math.max(0, 2 - k));
    }

    @Test
    void aLargeResidualIsNotConvergence() {
        assertThat(new LeadingEigenpairs(new double[0], new double[0][], 300, 1e-8).converged())
                .isFalse();
    }
}
