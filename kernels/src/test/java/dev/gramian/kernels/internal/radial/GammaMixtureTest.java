package dev.gramian.kernels.internal.radial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GammaMixtureTest {
    /** From mpmath: the Matern function, and its derivatives by the width and by the order. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            0.02, 1e-30, 0.9411115602341414, 0.00235553759063434, 8.280002151434703
            0.02, 1e-13, 0.7181422063813102, 0.011274311744747594, 17.564529108088387
            0.3, 0.001, 0.9870254237200053, 0.007784448762146956, 0.17286955009067434
            0.8, 1.3, 0.3046879671260997, 0.43317340572932495, 0.0810300578172256
            4.9, 0.7, 0.7452809878250015, 0.42042754068772054, 0.00809672352872534
            5, 2.9, 0.025630247746803687, 0.14945380049025184, -0.0017016299282477335
            12, 0.4, 0.9167717671658657, 0.15864820432974855, 0.0005669508862912802
            300, 5.5, 3.6871828922634925e-07, 1.067284076210728e-05, -3.615284757179826e-10
            """)
    void theValueAndItsDerivativesMatchMpmath(double nu, double t, double value, double byWidth, double byOrder) {
        GammaMixture mixture = new GammaMixture(nu);

        assertThat(mixture.value(t)).isCloseTo(value, withinPercentage(1e-10));
        assertThat(-t * mixture.slope(t)).isCloseTo(byWidth, withinPercentage(1e-10));
        assertThat(mixture.byOrder(t)).isCloseTo(byOrder, withinPercentage(1e-8));
    }

    @Test
    void everyPieceOfTheFitFollowsTheClosedForm() {
        GammaMixture mixture = new GammaMixture(0.5);

        for (double t = 1e-14; t < 600; t *= 1.07) {
            assertThat(mixture.value(t))
                    .as("t = %s", t)
                    .isCloseTo(Math.exp(-t), withinPercentage(1e-12 * Math.max(1, t)));
        }
    }

    @Test
    void theEndsAreExact() {
        GammaMixture mixture = new GammaMixture(0.8);

        assertThat(DoubleStream.of(0, 0x1p16, Double.POSITIVE_INFINITY)
                        .map(mixture::value)
                        .toArray())
                .containsExactly(1, 0, 0);
        assertThat(List.of(mixture.slope(0), mixture.byOrder(0), mixture.slope(1e300), mixture.byOrder(1e300)))
                .containsOnly(0.0);
        assertThat(mixture.value(Double.NaN)).isNaN();
    }
}
