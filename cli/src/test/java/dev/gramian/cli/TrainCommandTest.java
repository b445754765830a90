package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
    private static final String TRAIN = "../examples/data/digits-train.csv";
    private static final String TEST = "../examples/data/digits-test.csv";
    private static final String CURVE = IntStream.range(0, 60)
            .mapToObj(i -> i + "," + Math.sin(i / 9.0))
            .collect(Collectors.joining("\n", "x,y\n", "\n"));
    private static final String HALVES =
            IntStream.range(0, 20).mapToObj(i -> i + "," + i / 10).collect(Collectors.joining("\n", "x,y\n", "\n"));

    private static Run train(String input, String... options) {
        return Run.withInput(
                input,
                Stream.concat(Stream.of("train", "-", "--label", "y"), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void theMainJobMatchesScikitLearn() {
        Run run = Run.of("train", TRAIN, "--label", "digit", "--test", TEST);
        assertThat(run.out()).contains("proved", "OpenBLAS", "--cost, --kernel, --machine, --scale");
        // scikit-learn gets 443, and solvers that stop at 1e-3 may differ by 2 rows.
        assertThat(run.out()).containsPattern("Test +44[1-5] of 449 right");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void theJsonHasItsKeysOnThePortableEngine() {
        JsonNode json = Run.of(
                        "train",
                        TRAIN,
                        "--label",
                        "digit",
                        "--test",
                        TEST,
                        "--kernel",
                        "gaussian(gamma=0.001)",
                        "--engine",
                        "portable",
                        "--threads",
                        "1",
                        "--json")
                .json();
        assertThat(json.get("engine").asText()).isEqualTo("portable");
        assertThat(json.get("kernel").asText()).isEqualTo("gaussian(gamma=0.001)");
        assertThat(json.at("/fit/converged").asBoolean()).isTrue();
        assertThat(json.at("/fit/supportVectors").asInt()).isCloseTo(668, withinPercentage(2));
        assertThat(json.at("/test/correct").asInt()).isCloseTo(447, within(2));
        assertThat(json.get("seconds").fieldNames()).toIterable().contains("read", "fit", "predict");
    }

    @Test
    void aQuantityGetsRidgeAndCrossValidation() {
        JsonNode json = train(CURVE, "--json").json();
        assertThat(json.get("machine").asText()).isEqualTo("ridge");
        assertThat(json.at("/crossValidation/rows").asInt()).isEqualTo(60);
        assertThat(json.at("/crossValidation/r2").asDouble()).isGreaterThan(0.999);
    }

    @ParameterizedTest
    @CsvSource({
        "gaussian, standard",
        "linear, standard",
        "gaussian(sigma=1), none",
        "gaussian(gamma=2), none",
        "laplacian + laplacian(3), none"
    })
    void aLengthInTheDatasUnitsTurnsScalingOff(String kernel, String scale) {
        assertThat(train(HALVES, "--kernel", kernel, "--json")
                        .json()
                        .get("scale")
                        .asText())
                .isEqualTo(scale);
    }

    @Test
    void classWeightsAndRidgeApplyToClasses() {
        assertThat(train(HALVES + "20,1\n21,1\n22,1\n23,1\n24,1\n", "--class-weights", "balanced", "--json")
                        .json()
                        .at("/settings/classWeights/0")
                        .asDouble())
                .isEqualTo(1.25);
        assertThat(train(HALVES, "--class-weights", "1.0=3", "--json")
                        .json()
                        .at("/settings/classWeights/1")
                        .asDouble())
                .isEqualTo(3);
        assertThat(train(HALVES, "--machine", "ridge", "--json")
                        .json()
                        .at("/crossValidation/correct")
                        .asInt())
                .isGreaterThanOrEqualTo(18);
    }

    @Test
    void anAssumedKernelIsNeverCalledProved() {
        train(HALVES, "--kernel", "2*assume(linear) - linear").assertRefused("--assume-valid", "Unrefuted");
        train(HALVES, "--kernel", "assume(linear - 1)").assertRefused("--assume-valid");
        assertThat(train(HALVES, "--kernel", "2*linear - linear", "--assume-valid")
                        .out())
                .contains("ASSUMED")
                .doesNotContain("proved");
    }

    @Test
    void aFitThatStopsShortIsWarnedOf() {
        Run run = train("x,y\n0,a\n1000000,b\n2000000,a\n3000001,b\n", "--kernel", "linear", "--scale", "none");
        assertThat(run.out()).contains("NOT converged", "too few rows");
        assertThat(run.err()).contains("didn't converge");
    }

    @Test
    void badInputIsRefusedWithItsPlace() {
        train(CURVE + "oops,1\n").assertRefused("line 62, column 'x'", "'oops'");
        train(CURVE + "60,oops\n").assertRefused("line 62, column 'y'", "'oops'");
        train(CURVE, "--cost", "1").assertRefused("--cost doesn't apply");
        train(CURVE, "--machine", "svm").assertRefused("fractions");
        train(HALVES, "--class-weights", "2=1").assertRefused("no class");
        train(HALVES, "--folds", "21").assertRefused("--folds");
        train(HALVES, "--threads", "0").assertRefused("threads");
        train(HALVES, "--ignore", "x").assertRefused("no columns left");
        Run.of("train", TRAIN, "--label", "digits").assertRefused("Did you mean 'digit'?");
    }
}
