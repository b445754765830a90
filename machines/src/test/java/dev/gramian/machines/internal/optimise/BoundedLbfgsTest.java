package dev.gramian.machines.internal.optimise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class BoundedLbfgsTest {
    private static double[] minimise(double upper) {
        DifferentiableFunction rosenbrock = (x, g) -> {
            double valley = x[1] - x[0] * x[0];
            g[0] = 2 * (x[0] - 1) - 400 * x[0] * valley;
            g[1] = 200 * valley;
            return (1 - x[0]) * (1 - x[0]) + 100 * valley * valley;
        };
        BoundedLbfgs descent =
                new BoundedLbfgs(rosenbrock, new double[] {-1.2, 1}, new double[] {-5, -5}, new double[] {upper, 5}, 8);
        while (descent.step()) {
            assertThat(descent.steps()).isLessThan(1000);
        }
        return descent.point();
    }

    @Test
    void findsTheMinimumInsideTheBoxOrOnItsEdge() {
        assertThat(minimise(5)).containsExactly(new double[] {1, 1}, within(1e-6));
        assertThat(minimise(0.5)).containsExactly(new double[] {0.5, 0.25}, within(1e-6));
    }
}
