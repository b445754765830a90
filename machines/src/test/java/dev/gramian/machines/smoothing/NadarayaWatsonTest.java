package dev.gramian.machines.smoothing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.machines.Fixtures;
import dev.gramian.machines.Regressor;
import org.junit.jupiter.api.Test;

class NadarayaWatsonTest {
    private static Regressor<double[]> fit(SmoothingKernel window) {
        return NadarayaWatson.of(window, 2).fit(Fixtures.line(0, 1, 5), new double[] {3, 10, 100});
    }

    @Test
    void eachWindowGivesItsWeightedMean() {
        double near = Math.exp(-1.0 / 8);
        double far = Math.exp(-25.0 / 8);
        assertThat(fit(SmoothingKernel.BOX).predict(new double[1])).isEqualTo(6.5);
        assertThat(fit(SmoothingKernel.EPANECHNIKOV).predictAll(Fixtures.line(0)))
                .containsExactly(new double[] {6}, within(1e-14));
        assertThat(fit(SmoothingKernel.GAUSSIAN).predict(new double[1]))
                .isCloseTo((3 + 10 * near + 100 * far) / (1 + near + far), within(1e-13));
    }

    @Test
    void farFromTheDataThereIsTheNearestRowOrAnError() {
        assertThat(fit(SmoothingKernel.GAUSSIAN).predict(new double[] {1e4})).isEqualTo(100);
        assertThatThrownBy(() -> fit(SmoothingKernel.BOX).predictAll(Fixtures.line(0, 50)))
                .hasMessageContainingAll("Row 1", "45 away");
    }
}
