package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class DecompositionsTest {
    @Test
    void singularValuesFallAndRebuildTheMatrix() {
        double[][] matrix = {{0, 2}, {3, 0}, {0, -2 * Math.sqrt(3)}};
        Decompositions.Singular svd = Decompositions.singular(matrix);

        assertThat(svd.values()).containsExactly(new double[] {4, 3}, within(1e-14));
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 2; j++) {
                assertThat(4 * svd.left()[0][i] * svd.right()[0][j] + 3 * svd.left()[1][i] * svd.right()[1][j])
                        .isCloseTo(matrix[i][j], within(1e-14));
            }
        }
    }
}
