package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HypernetCommandTest {
    private static final String PENGUINS = "../examples/data/penguins.csv";

    private static Run penguins(String label, String... options) {
        return Run.of(Stream.concat(Stream.of("train", PENGUINS, "--label", label), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void penguinsGiveRulesInTheirOwnNames() {
        JsonNode json = penguins("species", "--machine", "hypernet", "--json").json();
        assertThat(json.at("/crossValidation/accuracy").asDouble()).isGreaterThan(0.97);
        assertThat(json.get("rules")).hasSize(10);
        assertThat(json.get("rules").toString()).contains("Beak Length (mm)", "Adelie");
        assertThat(json.get("notes").toString()).contains("19 missing values");
        assertThat(json.at("/rules/0/precision").asDouble())
                .isGreaterThan(json.at("/rules/0/baseRate").asDouble());
        assertThat(json.get("relevance")).hasSize(6);
    }

    @Test
    void aSmallModelIsShownWholeAndSizesAreCompared(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("days.csv"),
                IntStream.range(0, 60)
                        .mapToObj(i -> "d" + i % 5 + "," + i % 12 + "," + ((i % 5 < 2 ? 100.5 : 0.5) + i % 12))
                        .collect(Collectors.joining("\n", "day,hour,y\n", "\n")));
        String[] options = {"train", file.toString(), "--test", file.toString(), "--label", "y", "--machine", "hypernet"
        };
        Function<String, Run> with = more ->
                Run.of(Stream.concat(Stream.of(options), Pattern.compile(" ").splitAsStream(more))
                        .toArray(String[]::new));
        assertThat(with.apply("--edges 1").out())
                .contains("All the rules", "if day in {d", "A prediction starts at")
                .doesNotContain("only a part");
        assertThat(with.apply("--edges 1 --json")
                        .json()
                        .at("/rules/0/conditions/0/relation")
                        .asText())
                .isEqualTo("one_of");
        assertThat(with.apply("--rules 2").out()).contains("only a part of the model");
        JsonNode sizes = with.apply("--sizes --json").json().get("sizes");
        assertThat(sizes.at("/0/edges").asInt()).isEqualTo(10);
        assertThat(sizes.at("/0/error").asDouble())
                .isEqualTo(
                        with.apply("--edges 10 --json").json().at("/test/rmse").asDouble());
    }

    @Test
    void aProcessReportsItsOrdersOnStandardisedColumns() {
        String product = IntStream.range(0, 49)
                .mapToObj(i -> 1000 * (i % 7) + "," + i / 7 + "," + (i % 7 - 3) * (i / 7 - 3))
                .collect(Collectors.joining("\n", "a,b,y\n", "\n"));
        JsonNode json = Run.withInput(
                        product,
                        "train",
                        "-",
                        "--label",
                        "y",
                        "--machine",
                        "gp",
                        "--folds",
                        "2",
                        "--json",
                        "--kernel",
                        "hypernetwork(order_weights=[50, 50], each=orthogonal_gaussian)")
                .json();
        assertThat(json.at("/orderShares/2").asDouble()).isGreaterThan(0.99);
    }

    @Test
    void aNumberGetsRulesThatAddAndTestRowsMeasureThem() {
        Run run = penguins(
                "Island",
                "--machine",
                "hypernet",
                "--orders",
                "1-2",
                "--edges",
                "40",
                "--test",
                PENGUINS,
                "--rules",
                "2");
        assertThat(run.out()).contains("orders 1-2", "held-out rows").doesNotContain("3:");
        String steps = IntStream.range(0, 60)
                .mapToObj(i -> i + "," + (i < 30 ? 0.5 : 10.5))
                .collect(Collectors.joining("\n", "x,y\n", "\n"));
        assertThat(Run.withInput(steps, "train", "-", "--label", "y", "--machine", "hypernet")
                        .out())
                .containsPattern("if x (> 29.5 then add|<= 29.5 then subtract)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--machine knn --neighbors 3",
                "--machine hypernet --untrained",
                "--kernel hypernetwork(up_to=2,each=gaussian(1))  --scale standard"
            })
    void theOtherMachinesReadCategoriesAndGaps(String options) {
        assertThat(penguins("Species", (options + " --json").split(" +"))
                        .json()
                        .at("/crossValidation/accuracy")
                        .asDouble())
                .isGreaterThan(0.95);
    }

    @Test
    void optionsThatWouldDoNothingAreRefused() {
        penguins("Species", "--machine", "hypernet", "--kernel", "linear").assertRefused("--kernel doesn't apply");
        penguins("Species", "--orders", "3").assertRefused("--orders doesn't apply");
        penguins("Species", "--machine", "hypernet", "--orders", "4-2").assertRefused("rising ranges");
        Run.of("train", "../examples/data/promoters.csv", "--label", "promoter")
                .assertRefused("no category", "string kernel");
    }
}
