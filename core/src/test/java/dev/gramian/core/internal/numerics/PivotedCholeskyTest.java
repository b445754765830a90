package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.execution.Execution;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PivotedCholeskyTest {
    private static final int RANK = 7;
    private final double[][] matrix = Dense.gram(Dense.random(30, RANK, 0));
    private final double[] diagonal =
            IntStream.range(0, 30).mapToDouble(i -> matrix[i][i]).toArray();

    private PivotedCholesky greedy(double tolerance, int mostRank) {
        return PivotedCholesky.greedy(diagonal, j -> matrix[j].clone(), tolerance, mostRank);
    }

    private static double[][] product(PivotedCholesky factor) {
        return Dense.gram(IntStream.range(0, 30)
                .mapToObj(i -> Stream.of(factor.columns())
                        .mapToDouble(column -> column[i])
                        .toArray())
                .toArray(double[][]::new));
    }

    @Test
    void stopsAtTheRankWithTheWholeMatrix() {
        PivotedCholesky factor = greedy(0, 30);

        assertThat(factor.rank()).isEqualTo(RANK);
        assertThat(factor.traceError()).isZero();
        assertThat(Dense.gap(product(factor), matrix)).isLessThan(1e-13);
    }

    @Test
    void eachPivotHasTheLargestResidual() {
        for (int rank = 0; rank < RANK; rank++) {
            PivotedCholesky factor = greedy(0, rank);
            double[][] product = product(factor);
            double[] left = IntStream.range(0, 30)
                    .mapToDouble(i -> diagonal[i] - product[i][i])
                    .toArray();

            assertThat(factor.residuals()).containsExactly(left, within(1e-13));
            assertThat(factor.traceError()).isCloseTo(DoubleStream.of(left).sum(), within(1e-12));
            assertThat(left[greedy(0, rank + 1).pivots()[rank]])
                    .isEqualTo(DoubleStream.of(left).max().orElseThrow());
            assertThat(greedy(factor.traceError(), 30).rank()).isEqualTo(rank);
        }
    }

    @Test
    void batchesOfProposalsGiveTheSameFactorAndSkipThoseBelowTheirFloors() {
        PivotedCholesky factor = new PivotedCholesky(diagonal);
        for (int[] batch : new int[][] {{0, 1, 2, 1, 3, 4}, {5, 6, 7, 8, 9}}) {
            double[] floors = IntStream.of(batch)
                    .mapToDouble(row -> row == 5 ? diagonal[5] : 0)
                    .toArray();
            factor.extend(
                    batch,
                    IntStream.of(batch).mapToObj(row -> matrix[row].clone()).toArray(double[][]::new),
                    floors,
                    30,
                    Execution.defaults());
        }

        assertThat(factor.pivots()).containsExactly(0, 1, 2, 3, 4, 6, 7);
        assertThat(Dense.gap(product(factor), matrix)).isLessThan(1e-10);
    }
}
