package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MachineCommandsTest {
    private static final String DATA = "../examples/data/";
    private static final String CURVE = IntStream.range(0, 80)
            .mapToObj(i -> (i * 37 % 80) + "," + (300 * Math.sin(i * 37 % 80 / 3.0) + 20 * Math.sin(i * i)))
            .collect(Collectors.joining("\n", "x,y\n", "\n"));

    private static Run run(String input, String line) {
        return Run.withInput(input, line.replace("@", DATA).split(" "));
    }

    @Test
    void aProcessWithNoKernelTunesItself() {
        JsonNode json = run(CURVE, "train - --label y --machine gp --holdout-last 20 --json")
                .json();
        assertThat(json.at("/test/rows").asInt()).isEqualTo(20);
        assertThat(json.at("/test/rmse").asDouble()).isLessThan(30);
        // Both are scikit-learn's, with 5 restarts.
        assertThat(json.at("/test/coverage").asDouble()).isEqualTo(0.7);
        assertThat(json.at("/fit/logMarginalLikelihood").asDouble()).isCloseTo(-291.6811485, within(1e-4));
        assertThat(run(CURVE, "train - --label y --machine gp --noise 7 --holdout-last 1 --json")
                        .json()
                        .at("/settings/noise")
                        .asDouble())
                .isEqualTo(7);
        assertThat(run(CURVE, "train - --label y --machine gp --kernel gaussian(3) --holdout-last 1")
                        .err())
                .contains("add --tune");
    }

    @ParameterizedTest
    @ValueSource(strings = {"svr", "ridge", "knn"})
    void tuningBeatsTheDefaults(String machine) {
        String line = "train - --label y --holdout-last 20 --json --machine " + machine;
        assertThat(run(CURVE, line + " --tune").json().at("/test/rmse").asDouble())
                .isLessThan(run(CURVE, line).json().at("/test/rmse").asDouble());
    }

    @Test
    void oneClassNeedsNoLabelAndProbabilitiesAreScored() {
        assertThat(run(CURVE + "500,0\n", "train - --machine one-class --holdout-last 1 --json")
                        .json()
                        .at("/test/outliers")
                        .asInt())
                .isEqualTo(1);
        assertThat(run("", "train @penguins.csv --label Sex --ignore Sex --machine one-class")
                        .status())
                .isZero();
        assertThat(run("", "train @penguins.csv --label Species --probabilities --test @penguins.csv --json")
                        .json()
                        .at("/test/logLoss")
                        .asDouble())
                .isBetween(0.0, 0.1);
        run(CURVE, "train -").assertRefused("--label", "x, y");
        run(CURVE, "train - --label y --holdout-last 80").assertRefused("from 1 to 79");
        run(CURVE, "train - --label y --nu 0.5").assertRefused("--nu doesn't apply");
    }

    @Test
    void promotersMatchScikitLearn() {
        assertThat(run(
                                "",
                                "train @promoters.csv --label promoter --kernel normalize(spectrum(length=4)) --folds 106 --json")
                        .json()
                        .at("/crossValidation/correct")
                        .asInt())
                .isEqualTo(100);
    }

    @Test
    void componentsAndClustersWriteTheirRows() {
        String line = "x,name\n0,=a\n1,b\n5,-1\n";
        assertThat(run(line, "pca - --label name --kernel linear --scale none --json")
                        .json()
                        .at("/eigenvalues/0")
                        .asDouble())
                .isCloseTo(14, within(1e-12));
        assertThat(run(line, "cluster - --label name --clusters 2 -o -").out())
                .isEqualTo("cluster,name\n0,'=a\n0,b\n1,-1\n");
        assertThat(run(CURVE, "ica - --json").json().get("unmixing")).hasSize(2);
        run("", "ica @penguins.csv").assertRefused("holds categories");
    }

    @Test
    void theTestsReportTheirKeys() {
        JsonNode json = run(
                        "",
                        "test space-time @earthquakes.csv --space east_km,north_km --time hour --space-kernel gaussian(10) --time-kernel gaussian(6) --knox 10,6 --permutations 9 --json")
                .json();
        assertThat(json.get("statistic").asDouble()).isCloseTo(0.00161957912079, within(1e-14));
        assertThat(json.at("/knox/statistic").asInt()).isEqualTo(1870);
        assertThat(json.at("/mantel/pValue").asDouble()).isEqualTo(0.1);
        assertThat(run(CURVE, "test space-time - --space x --time y --json")
                        .json()
                        .get("pValue")
                        .asDouble())
                .isLessThan(0.01);
        assertThat(run("", "test independence @penguins.csv --x Species --y Island --json")
                        .json()
                        .get("pValue")
                        .asDouble())
                .isEqualTo(0.001);
        assertThat(run(CURVE, "test two-sample - @co2.csv").err()).contains("no column 'x'");
        assertThat(run("ppm\n500\n501\n502\n", "test two-sample - @co2.csv --permutations 99 --json")
                        .json()
                        .get("pValue")
                        .asDouble())
                .isEqualTo(0.01);
        run("", "test").assertRefused("subcommand");
    }
}
