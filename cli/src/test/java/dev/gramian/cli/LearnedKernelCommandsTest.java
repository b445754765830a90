package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnedKernelCommandsTest {
    private static final String FILES = "src/test/resources/processes/";
    private static final String PENGUINS = "../examples/data/penguins.csv";

    @TempDir
    Path folder;

    private static double likelihood(Run run) {
        return run.json().at("/fit/logMarginalLikelihood").asDouble(Double.NaN);
    }

    @Test
    void eachTermOfAKernelGetsItsOwnStart() {
        assertThat(
                        likelihood(
                                Run.of(
                                        "train",
                                        FILES + "air.csv",
                                        "--label",
                                        "passengers",
                                        "--machine",
                                        "gp",
                                        "--holdout-last",
                                        "24",
                                        "--tune",
                                        "--json",
                                        "--kernel",
                                        "1*linear(offset=1) + 1*gaussian(sigma=20) + 1*gaussian(sigma=10)*periodic(period=1, sigma=1)")))
                .isGreaterThan(-469);
    }

    @Test
    void tuningRecoversFromALengthThatIsFarOut() {
        assertThat(likelihood(Run.of(
                        "train",
                        FILES + "gp-wide.csv",
                        "--label",
                        "y",
                        "--machine",
                        "gp",
                        "--kernel",
                        "gaussian(sigma=1)",
                        "--tune",
                        "--json",
                        "-o",
                        folder.resolve("m").toString())))
                .isGreaterThan(-789.3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e-9, 1e9})
    void targetsFarFromTheKernelsSizeGetAWarning(double unit) {
        String table = IntStream.range(0, 40)
                .mapToObj(i -> i / 4.0 + "," + unit * Math.sin(i / 4.0))
                .collect(Collectors.joining("\n", "x,y\n", "\n"));
        assertThat(Run.withInput(
                                table, "train", "-", "--label", "y", "--machine", "gp", "--kernel", "gaussian(sigma=1)")
                        .err())
                .contains("The targets' variance is");
        assertThat(Run.withInput(table, "train", "-", "--label", "y", "--machine", "gp", "--json")
                        .json()
                        .at("/crossValidation/r2")
                        .asDouble())
                .isGreaterThan(0.99);
    }

    @Test
    void aSparseProcessIsUnsureAwayFromItsData() {
        String model = folder.resolve("m").toString();
        assertThat(Run.of(
                                "train",
                                FILES + "nystroem.csv",
                                "--label",
                                "y",
                                "--machine",
                                "gp",
                                "--approximate",
                                "nystroem",
                                "--features",
                                "30",
                                "-o",
                                model)
                        .out())
                .contains("sparse Gaussian process");
        assertThat(Run.of("predict", model, "--grid", "x=14", "--json")
                        .json()
                        .at("/values/0/2")
                        .asDouble())
                .isBetween(0.75, 0.97);
    }

    @Test
    void ardNamesTheColumnsAndACategorySharesALength() {
        String model = folder.resolve("m").toString();
        String table = IntStream.range(0, 60)
                .mapToObj(i -> Math.sin(i) + "," + (char) ('p' + i % 3) + "," + Math.cos(i * i) + ","
                        + ((Math.sin(i) > 0) == (i % 3 == 0) ? "a" : "b"))
                .collect(Collectors.joining("\n", "dose,site,idle,y\n", "\n"));
        JsonNode report = Run.withInput(
                        table,
                        "train",
                        "-",
                        "--label",
                        "y",
                        "--machine",
                        "gp",
                        "--kernel",
                        "ard(matern(nu=2.5))",
                        "--json",
                        "-o",
                        model,
                        "--plot",
                        folder.resolve("p.png").toString())
                .json();
        assertThat(report.get("relevance").findValuesAsText("column"))
                .hasSize(3)
                .endsWith("idle");
        assertThat(report.get("kernel").asText()).contains("names=[\"dose\", \"site\", \"idle\"], widths=[1, 3, 1]");
        assertThat(Run.of("predict", model, "--grid", "dose=0.9,site=p,idle=0").out())
                .contains("p_a")
                .contains("\na,");
        Run.withInput(table, "train", "-", "--label", "y", "--kernel", "gaussian(sigma=[1, 2])")
                .assertRefused("2 lengths for 3 columns");
        Run.withInput(table, "train", "-", "--label", "y", "--kernel", "ard(gaussian + linear)")
                .assertRefused("one function of the distance");
    }

    @Test
    void autoLeavesOutIdentifiersReportsItsChoicesAndReloads() throws IOException {
        List<String> lines = Files.readAllLines(Path.of(PENGUINS));
        Path file = Files.write(
                folder.resolve("tagged.csv"),
                IntStream.range(0, lines.size())
                        .mapToObj(i -> (i == 0 ? "n,tag," : i + ",bird" + i + ",") + lines.get(i))
                        .toList());
        String model = folder.resolve("m").toString();
        Run run = Run.of(
                "train",
                file.toString(),
                "--label",
                "Species",
                "--machine",
                "auto",
                "--test",
                file.toString(),
                "--json",
                "-o",
                model);
        JsonNode report = run.json();
        assertThat(run.err()).doesNotContain("identifier");
        assertThat(report.get("notes").toString()).contains("'tag'", "'n'");
        assertThat(report.get("relevance").findValuesAsText("column"))
                .hasSize(6)
                .startsWith("Beak Length (mm)");
        assertThat(report.get("verdict").asText()).isEqualTo("proved");
        List<String> predicted = Run.of("predict", model, file.toString(), "--keep", "Species")
                .out()
                .lines()
                .skip(1)
                .toList();
        assertThat(predicted)
                .filteredOn(line -> line.endsWith("," + line.substring(0, line.indexOf(','))))
                .hasSize(report.at("/test/correct").asInt())
                .hasSizeGreaterThan(338);
        assertThat(Run.of("explain", model).out())
                .contains("Left out  'tag': text", "'n': whole numbers", "Relevance Beak Length", "Proof");
        assertThat(Run.of("train", PENGUINS, "--label", "Species", "--holdout-last", "9")
                        .out())
                .contains("--machine auto");
    }

    @Test
    void lengthsThatWereNeverLearnedRankNoColumns() {
        Run run = Run.of(
                "train",
                PENGUINS,
                "--label",
                "Species",
                "--kernel",
                "ard(gaussian)",
                "-o",
                folder.resolve("m").toString());
        assertThat(run.out()).contains("SVM").doesNotContain("Relevance");
        assertThat(run.err()).contains("Only --machine gp learns the lengths");
    }

    @Test
    void pairsOfFeaturesThatCannotWorkSaySo() {
        Run.withInput("1 1:0.1 2:0.5\n2 1:0.9 2:0.4\n", "train", "-", "--kernel", "radial(max(1-r,0)^2)")
                .assertRefused("Sparse rows have no fixed dimension");
        assertThat(Run.withInput("x,due\n" + "1,2024-01-05\n2,2024-02-20\n".repeat(5), "train", "-", "--label", "due")
                        .out())
                .contains("holds dates, and each is taken as a class");
    }

    @Test
    void aGapInATestFilesGroupsOrTimesHidesNoLeak() throws IOException {
        Path test = Files.writeString(folder.resolve("test.csv"), "g,t,y\n,,2.5\np,2,3.5\n");
        Run run = Run.withInput(
                "g,t,y\np,1,1.5\nq,2,2.5\nr,3,3\ns,4,3.5\n",
                "train",
                "-",
                "--label",
                "y",
                "--order-by",
                "t",
                "--group",
                "g",
                "--test",
                test.toString());
        assertThat(run.out()).contains("on 2 rows");
        assertThat(run.err()).contains("share 1 group", "as late as 1 test row");
    }

    @Test
    void foldsThatReturningGroupsStarveGetAWarning() {
        for (boolean returning : List.of(true, false)) {
            String table = IntStream.range(0, 120)
                    .mapToObj(i -> (returning && i >= 5 ? "g" + i % 10 : "own" + i / 2) + "," + i + "," + Math.sin(i))
                    .collect(Collectors.joining("\n", "g,t,y\n", "\n"));
            String warnings = Run.withInput(table, "train", "-", "--label", "y", "--order-by", "t", "--group", "g")
                    .err();
            assertThat(warnings.contains("The folds train on only 5 rows each")).isEqualTo(returning);
        }
    }
}
