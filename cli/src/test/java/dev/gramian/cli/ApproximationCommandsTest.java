package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApproximationCommandsTest {
    private static final String DIGITS = "../examples/data/digits-train.csv --label digit";
    private static final String CURVE = IntStream.range(0, 200)
            .mapToObj(i -> (i * 37 % 200) + "," + 9 * Math.sin(i * 37 % 200 / 9.0))
            .collect(Collectors.joining("\n", "x,y\n", "\n"));

    private static Run run(String line) {
        return Run.withInput(CURVE, line.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nystroem", "nystroem --landmarks pivoted", "fourier", "fastfood"})
    void anApproximationTrainsRidge(String method) {
        JsonNode json = run("train " + DIGITS
                        + " --test ../examples/data/digits-test.csv --features 500 --json --approximate " + method)
                .json();
        assertThat(json.get("machine").asText()).isEqualTo("ridge");
        assertThat(json.at("/approximation/features").asInt()).isEqualTo(500);
        assertThat(json.at("/test/accuracy").asDouble()).isGreaterThan(0.96);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nystroem --machine gp", "fourier --tune"})
    void lengthsAreTunedBeforeTheApproximation(String options) {
        assertThat(run("train - --label y --holdout-last 40 --features 200 --json --approximate " + options)
                        .json()
                        .at("/test/rmse")
                        .asDouble())
                .isLessThan(0.1);
    }

    @Test
    void componentsAndFeaturesTakeApproximations() {
        assertThat(run("pca " + DIGITS + " --kernel gaussian(gamma=0.001) --approximate nystroem --features 600 --json")
                        .json()
                        .at("/eigenvalues/0")
                        .asDouble())
                .isBetween(64.0, 65.19);
        assertThat(run("features - --kernel gaussian --map fastfood --features 4")
                        .out())
                .startsWith("cos0,cos1,sin0,sin1\n")
                .hasLineCount(201);
        assertThat(
                        run("features ../examples/data/promoters.csv --ignore promoter --kernel spectrum(3) --map nystroem --features 2")
                                .out())
                .startsWith("landmark0,landmark1\n");
    }

    @Test
    void optionsThatWouldDoNothingAreRefused() {
        run("train - --label y --features 5").assertRefused("needs an approximation");
        run("train " + DIGITS + " --machine svm --approximate fourier").assertRefused("--approximate doesn't apply");
        run("train - --label y --kernel linear --approximate fourier").assertRefused("no known spectral law");
    }
}
