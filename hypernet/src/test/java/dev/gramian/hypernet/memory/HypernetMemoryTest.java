package dev.gramian.hypernet.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.hypernet.Fixtures;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class HypernetMemoryTest {
    private static final double NONE = Double.NaN;

    @Test
    void recallCompletesAStoredPattern() {
        List<double[]> rows = Fixtures.planted(12, 60, x -> true, 0).rows();
        Recall recall = HypernetMemory.of().withOrders(12).withEdgesPerRow(200).store(rows);
        for (double[] row : rows) {
            double[] half = row.clone();
            Arrays.fill(half, 30, 60, NONE);
            assertThat(recall.complete(half)).containsExactly(row);
        }
    }

    @Test
    void recallFallsBackOnAllTheRows() {
        List<Variable> variables =
                List.of(Variable.category("c", List.of("a", "b")), Variable.number("n"), Variable.number("never"));
        Recall recall = HypernetMemory.of(variables)
                .withOrders(3)
                .store(List.of(new double[] {0, 2, NONE}, new double[] {1, 4, NONE}, new double[] {1, 9, NONE}));
        assertThat(recall.complete(new double[] {Variable.OTHER, NONE, NONE})).containsExactly(-1, 5, NONE);
        assertThat(recall.complete(new double[] {1, NONE, NONE})[1]).isEqualTo(6.5);
        assertThat(recall.complete(new double[] {NONE, NONE, NONE})[0]).isEqualTo(1);
    }

    @Test
    void whereNothingMatchesAllTheRowsVote() {
        List<double[]> rows = List.of(new double[] {0, 0}, new double[] {1, 1}, new double[] {1, 1});
        HypernetMemory memory = HypernetMemory.of().withOrders(2);
        assertThat(memory.fit(rows, List.of("a", "b", "b")).probabilities(new double[] {0, 1}))
                .containsExactly(new double[] {1 / 3.0, 2 / 3.0}, within(1e-15));
        assertThat(memory.fit(rows, new double[] {3, 5, 10})
                        .predictAll(List.of(new double[] {0, 1}, rows.get(0), rows.get(1), rows.get(2))))
                .containsExactly(new double[] {6, 3, 7.5, 7.5}, within(1e-12));
    }

    @Test
    void aGradedMatchSurvivesAFarQuery() {
        assertThat(HypernetMemory.of()
                        .withGradedMatch(0.01)
                        .fit(List.of(new double[] {0}, new double[] {5}), List.of("a", "b"))
                        .predict(new double[] {1000}))
                .isEqualTo("b");
    }
}
