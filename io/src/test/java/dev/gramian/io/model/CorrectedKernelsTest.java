package dev.gramian.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Similarity;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.machines.Model;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Release 0.1 saved these models, with kernel values that were wrong. */
class CorrectedKernelsTest {
    @SuppressWarnings("unchecked")
    private static double value(String name, double x, double z) {
        Model model = ModelStore.defaults()
                .load(Path.of("src/test/resources/corrected-models", name + ".gramian"))
                .model();
        return ((Similarity<double[]>)
                        Pipelines.machine(model).inputSpace().kernel().orElseThrow())
                .apply(new double[] {x}, new double[] {z});
    }

    @Test
    void theyOpenWithTheRightValues() {
        // Bessel's J0 at 4, and a Gaussian at half its length.
        assertThat(value("bessel", 0, 4)).isCloseTo(-0.39714980986384735, within(1e-12));
        assertThat(value("over", 1700000010, 1700000020)).isCloseTo(Math.exp(-0.125), within(1e-12));
    }
}
