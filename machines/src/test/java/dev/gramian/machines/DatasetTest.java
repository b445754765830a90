package dev.gramian.machines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatasetTest {
    private static final Dataset.Labeled<String, Integer> DATA = Dataset.of(List.of("a", "b", "c"), List.of(0, 1, 1));

    @Test
    void aSelectionKeepsAllThatIsKnownOfItsRows() {
        Dataset.Labeled<String, Integer> some = DATA.withWeights(new double[] {1, 2, 3})
                .withGroups(List.of("p", "q", "r"))
                .withTimes(new double[] {7, 8, 9})
                .select(new int[] {2, 0});
        assertThat(some.rows()).containsExactly("c", "a");
        assertThat(some.labels()).containsExactly(1, 0);
        assertThat(some.weights()).containsExactly(3, 1);
        assertThat(some.groups()).contains(List.of("r", "p"));
        assertThat(some.times().orElseThrow()).containsExactly(9, 7);
    }

    @Test
    void rowsAreRepeatedByTheirWeights() {
        assertThat(DATA.withWeights(new double[] {2, 0, 1}).withRepeatedRows().rows())
                .containsExactly("a", "a", "c");
        for (double unit : new double[] {0.001, 1e9}) {
            List<String> rows = DATA.withWeights(new double[] {2 * unit, unit, 1e-9 * unit})
                    .withRepeatedRows()
                    .rows();
            assertThat(Stream.of("a", "b", "c").map(row -> Collections.frequency(rows, row)))
                    .containsExactly(20, 10, 1);
        }
    }

    @Test
    void balancedClassesCountTheirRowsWeights() {
        Dataset.Labeled<String, Integer> data = DATA.withWeights(new double[] {6, 1, 1});
        assertThat(ClassWeights.balanced().applyTo(data).classTotals().values()).containsExactly(4.0, 4.0);
        ClassWeights named = ClassWeights.of(Map.of(0, 5.0));
        assertThat(named.forData(data.select(new int[] {1, 2}))).isEqualTo(Map.of(1, 1.0));
        assertThatThrownBy(() -> ClassWeights.of(Map.of("0", 5.0)).forData(data))
                .hasMessageContaining("String '0'");
    }

    @Test
    void unfitAttributesAreRefusedByRow() {
        assertThatThrownBy(() -> DATA.withWeights(new double[] {1, -1, 1}))
                .hasMessageContainingAll("row 1", "at least 0");
        assertThatThrownBy(() -> DATA.withWeights(new double[] {1, 1, Double.NaN}))
                .hasMessageContaining("row 2");
        assertThatThrownBy(() -> DATA.withWeights(new double[3])).hasMessageContaining("weight 0");
        assertThatThrownBy(() -> DATA.withWeights(new double[2])).hasMessageContaining("2 weights");
        assertThatThrownBy(() -> DATA.withGroups(Arrays.asList("p", null, "q"))).hasMessageContaining("row 1");
        assertThatThrownBy(() -> DATA.withTimes(new double[] {Double.NaN, 1, 2}))
                .hasMessageContaining("row 0");
        assertThatThrownBy(() -> DATA.select(new int[] {3})).hasMessageContaining("from 0 to 2");
    }
}
