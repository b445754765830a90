package dev.gramian.core.sparse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class SparseVectorTest {
    @Test
    void sortsEntriesAndDropsZeros() {
        SparseVector vector = SparseVector.of(new int[] {7, 2, 4}, new double[] {1.5, -3, 0});
        assertThat(vector)
                .isEqualTo(SparseVector.fromDense(0, 0, -3, 0, 0, 0, 0, 1.5))
                .hasToString("{2: -3.0, 7: 1.5}");
        assertThat(vector.extent()).isEqualTo(8);
        assertThat(vector.get(4)).isZero();
        assertThat(vector.toDense(9)).containsExactly(0, 0, -3, 0, 0, 0, 0, 1.5, 0);
    }

    @Test
    void refusesMalformedEntries() {
        assertThatThrownBy(() -> SparseVector.of(new int[] {1, 1}, new double[] {0, 2}))
                .hasMessageContaining("index 1 twice");
        assertThatThrownBy(() -> SparseVector.of(new int[] {-1}, new double[] {1}))
                .hasMessageContaining("one is -1");
        assertThatThrownBy(() -> SparseVector.of(new int[] {1}, new double[0]))
                .hasMessageContaining("1 indices but 0 values");
        assertThatThrownBy(() -> SparseVector.fromDense(1, Double.NaN)).hasMessageContaining("Coordinate 1 is NaN");
        assertThatThrownBy(() -> SparseVector.fromDense(1, 2).toDense(1)).hasMessageContaining("doesn't fit");
    }

    @Test
    void equalityLooksAtIndicesAndValues() {
        assertThat(SparseVector.fromDense(0, 2))
                .hasSameHashCodeAs(SparseVector.fromDense(0, 2, 0))
                .isNotEqualTo(SparseVector.fromDense(2))
                .isNotEqualTo(SparseVector.fromDense(0, 3))
                .doesNotHaveSameHashCodeAs(SparseVector.fromDense(2));
    }
}
