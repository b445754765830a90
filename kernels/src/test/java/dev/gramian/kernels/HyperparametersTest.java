package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HyperparametersTest {
    static Stream<Similarity<?>> examples() {
        return Kernels.catalogue().entries().stream()
                .flatMap(entry -> entry.examples().stream()
                        .<Similarity<?>>map(text -> parse("2*" + text + " + 1", entry.inputType())));
    }

    private static Similarity<?> parse(String text, Class<?> type) {
        Class<?> inputs = type == Object.class ? double[].class : type;
        return Kernels.catalogue().parse(text, inputs);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void theStatedRangeIsExactlyWhatTheKernelAccepts(Similarity<?> kernel) {
        assertThat(kernel.describeHyperparameters())
                .hasSizeGreaterThanOrEqualTo(2)
                .allSatisfy(parameter -> {
                    String name = parameter.name();
                    assertThat(kernel.withHyperparameters(Map.of(name, parameter.most()))
                                    .hyperparameters())
                            .containsEntry(name, parameter.most());
                    // An offset of 0 is no longer a hyperparameter.
                    assertThat(kernel.withHyperparameters(Map.of(name, parameter.least()))
                                    .hyperparameters()
                                    .getOrDefault(name, 0.0))
                            .isEqualTo(parameter.least());
                    for (double outside :
                            new double[] {Math.nextDown(parameter.least()), Math.nextUp(parameter.most())}) {
                        assertThatThrownBy(
                                        () -> kernel.withHyperparameters(Map.of(name, outside)), "%s=%s", name, outside)
                                .isInstanceOf(InvalidInputException.class);
                    }
                });
    }

    @Test
    void eachParameterStatesItsRole() {
        Similarity<double[]> kernel = Kernels.catalogue()
                .parse(
                        "2*matern(nu=1.5, sigma=3)*periodic(period=7, sigma=1) + 4*gaussian(gamma=5) + polynomial(degree=2)",
                        double[].class);
        assertThat(kernel.describeHyperparameters())
                .extracting(each -> each + " " + each.role() + (each.isFixed() ? " held" : ""))
                .containsExactly(
                        "scale=2 AMPLITUDE",
                        "matern.nu=1.5 SHAPE held",
                        "matern.sigma=3 LENGTH",
                        "periodic.period=7 PERIOD held",
                        "periodic.sigma=1 LENGTH",
                        "scale#2=4 AMPLITUDE",
                        "gaussian.gamma=5 RATE",
                        "polynomial.scale=1 SHAPE",
                        "polynomial.offset=1 SHAPE");
    }
}
