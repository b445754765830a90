package dev.gramian.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LogisticRegressionTest {
    @Test
    void reachesAStationaryPointThatPredictsWell() {
        Output output = Output.of(LogisticRegression::run);
        assertThat(output.text()).contains("stationary");
        assertThat(output.after("Right:")).isGreaterThan(440);
    }
}
