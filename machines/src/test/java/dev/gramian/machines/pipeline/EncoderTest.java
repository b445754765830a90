package dev.gramian.machines.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.machines.variable.Variable;
import java.util.List;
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
}
