package dev.gramian.core.internal.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Gram;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GramMatricesTest {
    private static final List<Integer> ROWS = IntStream.range(0, 260).boxed().toList();
    private static final Kernel<Integer> MINIMUM =
            Kernel.assume("minimum", (i, j) -> Math.min(i, j) + 0.001 * Math.max(i, j));

    @Test
    void everyLayoutHoldsEveryEntryAcrossTiles() {
        double[][] expected = ROWS.stream()
                .map(i -> ROWS.stream()
                        .mapToDouble(j -> Math.min(i, j) + 0.001 * Math.max(i, j))
                        .toArray())
                .toArray(double[][]::new);
        double[][] triangle =
                ROWS.stream().map(i -> Arrays.copyOf(expected[i], i + 1)).toArray(double[][]::new);
        Gram cross = MINIMUM.gram(ROWS.subList(0, 20), ROWS);

        assertThat(Arrays.deepEquals(GramMatrices.full(Nodes.of(MINIMUM), ROWS, Execution.defaults()), expected))
                .isTrue();
        assertThat(Arrays.deepEquals(GramMatrices.triangle(Nodes.of(MINIMUM), ROWS, Execution.defaults()), triangle))
                .isTrue();
        assertThat(Arrays.deepEquals(MINIMUM.gram(ROWS).toArray(), expected)).isTrue();
        assertThat(Arrays.deepEquals(cross.toArray(), Arrays.copyOf(expected, 20)))
                .isTrue();
        assertThat(cross)
                .hasToString("Gram matrix of 20 by 260")
                .extracting(Gram::rowCount, Gram::columnCount)
                .containsExactly(20, 260);
        assertThatThrownBy(() -> GramMatrices.full(
                        Nodes.of(MINIMUM), ROWS, Execution.defaults().withMemoryBudget(500_000)))
                .isInstanceOf(TooLargeException.class);
    }

    @Test
    void theMedianDistanceIgnoresDuplicates() {
        InnerProductSpace<double[]> space = InnerProductSpace.dense();

        // The distances are 1, 2, 3, 4, 6 and 7.
        assertThat(space.medianDistance(DoubleStream.of(0, 1, 3, 7)
                        .mapToObj(x -> new double[] {x})
                        .toList()))
                .isEqualTo(3.5);
        assertThat(space.medianDistance(DoubleStream.of(2, 2, 2, 2, 7)
                        .mapToObj(x -> new double[] {x})
                        .toList()))
                .isEqualTo(5);
        assertThat(space.medianDistance(List.of(new double[1], new double[1]))).isEqualTo(1);
    }

    @Test
    void anInterruptStopsALongTile() {
        AtomicInteger calls = new AtomicInteger();
        Similarity<Integer> interrupting = (i, j) -> {
            if (calls.incrementAndGet() == 1000) {
                Thread.currentThread().interrupt();
            }
            return 1;
        };

        assertThatThrownBy(() -> interrupting.gram(ROWS, Workspace.PLAIN)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(calls.get()).isLessThan(1000 + 260);
    }
}
