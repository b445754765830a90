package dev.gramian.machines.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class EncoderTest {
    private static final List<Variable> VARIABLES =
            List.of(Variable.number("n"), Variable.category("c", List.of("a", "b")));
    private static final List<double[]> ROWS = List.of(
            new double[] {1, 0}, new double[] {5, 1}, new double[] {Double.NaN, 1}, new double[] {Double.NaN, 1});

    @Test
    void gapsAreFilledFromTheTrainingRows() {
        Encoder encoder = Encoder.fit(VARIABLES, ROWS);
        assertThat(encoder.apply(new double[] {7, 1})).containsExactly(7, 0, 1);
        assertThat(encoder.apply(new double[] {Double.NaN, Variable.OTHER})).containsExactly(3, 0.25, 0.75);
    }

    @Test
    void onlyNumbersAreStandardised() {
        assertThat(Encoder.fitStandardizing(VARIABLES, ROWS).apply(new double[] {7, 0}))
                .containsExactly(new double[] {2, 1, 0}, within(1e-15));
    }

    @Test
    void aLevelThatDoesNotExistIsRefused() {
        assertThatThrownBy(() -> Encoder.fit(VARIABLES, ROWS).apply(new double[] {0, 0.5}))
                .hasMessageContaining("'c' is 0.5");
    }

    @Test
    void theSparseFormHasTheSameCoordinates() {
        Function<double[], SparseVector> sparse = Encoder.fit(VARIABLES, ROWS).sparse();
        assertThat(sparse.apply(new double[] {7, 1})).isEqualTo(SparseVector.fromDense(7, 0, 1));
        assertThat(sparse.apply(new double[] {Double.NaN, Variable.OTHER}))
                .isEqualTo(SparseVector.fromDense(3, 0.25, 0.75));
        assertThatThrownBy(() -> sparse.apply(new double[] {0, 2})).hasMessageContaining("'c' is 2");
    }

    @Test
    void aPipelineRefusesOneHotRowsThatDoNotFit() {
        RegressionPipeline<double[], double[]> pipeline =
                RegressionPipeline.of(rows -> Encoder.fit(VARIABLES, rows), Ridge.of(Kernels.linear()));
        assertThatThrownBy(() ->
                        pipeline.fit(ROWS, new double[4], Execution.defaults().withMemoryBudget(4 * 3 * 8 - 1)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContainingAll("4 rows as 3 coordinates", "Encoder.sparse");
    }
}
