package dev.gramian.machines.gp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.kernels.Kernels;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The tuner knows a parameter only by what its kernel says of it. */
class OwnHyperparameterTest {
    private static final List<double[]> ROWS =
            IntStream.range(0, 30).mapToObj(i -> new double[] {i / 3.0}).toList();
    private static final double[] TARGETS = IntStream.range(0, 30)
            .mapToDouble(i -> Math.sin(2 * i / 3.0) + 0.1 * Math.cos(i * i))
            .toArray();

    /** The Gaussian kernel, under names that no tuner has heard of. */
    private static CustomSimilarity<double[]> bell(String name) {
        return CustomSimilarity.of("bell", (p, x, z) -> Math.exp(-0.5 * Math.pow((x[0] - z[0]) / p.get(name), 2)));
    }

    private static double tuned(Similarity<double[]> kernel) {
        return GaussianProcess.of(Kernel.assume("a Gaussian", kernel))
                .withTuning(Tuning.defaults())
                .fit(ROWS, TARGETS)
                .kernel()
                .describeHyperparameters()
                .get(0)
                .value();
    }

    private static double tuned(Hyperparameter parameter) {
        return tuned(bell(parameter.name()).withHyperparameter(parameter).build());
    }

    @Test
    void aLengthOfAnyNameIsTunedAsSigmaIs() {
        assertThat(tuned(Hyperparameter.of("reach", 60, Hyperparameter.Role.LENGTH)))
                .isCloseTo(tuned(Kernels.gaussian(60)), within(1e-4))
                .isBetween(0.5, 1.5);
    }

    @Test
    void tuningStaysInTheRangeAndLeavesWhatIsHeld() {
        Hyperparameter reach = Hyperparameter.of("reach", 0.1, Hyperparameter.Role.LENGTH);
        assertThat(tuned(reach.withBounds(0.01, 0.3))).isCloseTo(0.3, within(1e-12));
        assertThat(tuned(reach.withFixed(true))).isEqualTo(0.1);
    }

    @Test
    void whatCannotHoldIsRefused() {
        Hyperparameter reach = Hyperparameter.of("reach", 2, Hyperparameter.Role.LENGTH);
        assertThatThrownBy(() -> reach.withValue(-1)).hasMessageContaining("reach must be");
        assertThatThrownBy(() -> reach.withBounds(3, 1)).hasMessageContaining("The least value of reach");
        Kernel<double[]> kernel = Kernel.assume(
                "a Gaussian",
                bell("reach").withHyperparameter(reach.withBounds(1, 3)).build());
        assertThatThrownBy(() -> GaussianProcess.of(kernel)
                        .withTuning(Tuning.defaults().withBounds("bell.reach", 10, 100))
                        .fit(ROWS, TARGETS))
                .hasMessageContaining("outside the range");
        assertThat(bell("sigma").withHyperparameter("sigma", -1).build().hyperparameters())
                .containsValue(-1.0);
    }

    @Test
    void aParameterThatIsOnlyNamedFollowsTheCatalogue() {
        assertThat(tuned(bell("sigma").withHyperparameter("sigma", 60).build())).isBetween(0.5, 1.5);
        assertThat(tuned(bell("period").withHyperparameter("period", 0.3).build()))
                .isEqualTo(0.3);
        assertThat(tuned(bell("nu").withHyperparameter("nu", 0.3).build())).isEqualTo(0.3);
    }
}
