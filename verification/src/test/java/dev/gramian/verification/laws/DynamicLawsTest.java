package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.Similarity;
import dev.gramian.kernels.Kernels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Example;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.TestAbortedException;

class DynamicLawsTest {
    private static final DynamicLaws<double[]> PLANE = DynamicLaws.<double[]>on(
                    random -> random.doubles(2, -2, 2).toArray())
            .withTries(10);

    /** Returns the message of each law that fails, by its name. */
    private static Map<String, String> failures(Stream<DynamicNode> containers) {
        Map<String, String> failures = new LinkedHashMap<>();
        containers
                .flatMap(container -> ((DynamicContainer) container).getChildren())
                .forEach(test -> {
                    Throwable thrown = catchThrowable(((DynamicTest) test).getExecutable()::execute);
                    if (thrown != null && !(thrown instanceof TestAbortedException)) {
                        failures.put(test.getDisplayName(), thrown.getMessage());
                    }
                });
        return failures;
    }

    @TestFactory
    Stream<DynamicNode> kernelsPass() {
        return PLANE.kernels(Kernels.polynomial(2, 1), Kernels.wendland(1, 2, 3));
    }

    @Test
    void eachStrengthOfClaimHasItsOwnLaws() {
        List<Similarity<double[]>> distance = List.of(Kernels.parse("power(beta=1)"));
        List<Similarity<double[]>> cube = List.of(Kernels.radial("-r^3"));

        assertThat(failures(PLANE.kernels(distance))).containsKey("positive semi-definite");
        assertThat(failures(PLANE.conditionalKernels(distance))).isEmpty();
        assertThat(failures(PLANE.conditionalKernels(cube))).containsKey("conditionally positive definite");
        assertThat(failures(PLANE.similarities(cube))).isEmpty();
    }

    @Test
    void theyAreTheLawsOfTheInterface() {
        assertThat(((DynamicContainer)
                                PLANE.kernels(Kernels.linear()).findFirst().orElseThrow())
                        .getChildren())
                .hasSize((int) Stream.of(KernelLaws.class.getMethods())
                        .filter(method -> method.isAnnotationPresent(Example.class))
                        .count());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -9})
    void aNaNFailsOneLaw(double from) {
        assertThat(failures(PLANE.kernels((x, z) -> x[0] > from && z[0] > from ? Double.NaN : 1)))
                .containsOnlyKeys("every pair has a value");
    }

    @Test
    void aWrongGradientIsShownWhereItsErrorIsPlain() {
        Similarity<Double> wrong = CustomSimilarity.<Double>of(
                        "bump", (p, x, z) -> Math.exp(-p.get("rate") * (x - z) * (x - z)))
                .withHyperparameter(
                        "rate", 1, (p, x, z) -> (x - z) * (x - z) * Math.exp(-p.get("rate") * (x - z) * (x - z)))
                .build();
        JqwikSession.start();
        try {
            String message = catchThrowable(
                            new Claim<>(
                                            wrong,
                                            Arbitraries.doubles().between(-3, 3).ofScale(6),
                                            0,
                                            40)::gradientEqualsFiniteDifferences)
                    .getMessage();

            assertThat(Double.parseDouble(message.replaceAll("(?s).*bump.rate is (\\S+),.*", "$1")))
                    .isGreaterThan(0.02);
        } finally {
            JqwikSession.finish();
        }
    }
}
