package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringCommandsTest {
    private static final String TRAIN = "../examples/data/skewed-train.csv";
    private static final String TEST = "../examples/data/skewed-test.csv";
    private static final String SKEWED = TRAIN + " --label y --test " + TEST;
    private static final String FILES = "src/test/resources/scores/";

    @TempDir
    Path folder;

    private static Run train(String arguments, String... more) {
        return Run.of(Stream.concat(Stream.of(("train " + arguments).split(" ", -1)), Stream.of(more))
                .toArray(String[]::new));
    }

    private static Run piped(String table, String arguments) {
        return Run.withInput(table, ("train - " + arguments).split(" ", -1));
    }

    private static String table(String header, int rows, IntFunction<String> row) {
        return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    @Test
    void classWeightsLeaveTheProbabilitiesTrue() throws IOException {
        Path plot = folder.resolve("scores.png");
        Run run = train(SKEWED + " --class-weights balanced --probabilities --json --plot", plot.toString());
        JsonNode test = run.json().get("test");
        assertThat(test.get("logLoss").asDouble()).isBetween(0.09, 0.11);
        assertThat(test.at("/baseline/logLoss").asDouble())
                .isCloseTo(-0.03 * Math.log(0.0365) - 0.97 * Math.log(0.9635), within(1e-12));
        assertThat(test.at("/confusion/1/1").asInt()).isGreaterThan(45);
        assertThat(test.at("/classes/yes/recall").asDouble())
                .isEqualTo(test.at("/confusion/1/1").asInt() / 60.0);
        assertThat(run.err()).isEmpty();
        assertThat(javax.imageio.ImageIO.read(plot.toFile()).getHeight()).isEqualTo(1200);
    }

    @Test
    void tuningScoresByTheClassWeights() {
        JsonNode report =
                train(SKEWED + " --class-weights balanced --tune --json").json();
        assertThat(report.at("/tuning/metric").asText()).isEqualTo("balanced accuracy");
        assertThat(report.at("/test/confusion/1/1").asInt()).isGreaterThan(45);
    }

    @Test
    void skewedClassesShowRecallAndAucUnasked() {
        Run run = train(SKEWED + " --machine knn --neighbors 500");
        assertThat(run.out())
                .containsPattern("recall of yes +0 +0\n")
                .containsPattern("precision of yes +undefined")
                .containsPattern("AUC of yes +0\\.\\d+ +0\\.5");
        assertThat(run.err())
                .contains("no better than the baseline", "its accuracy is 0.97, against 0.97", "--class-weights");
        assertThat(train(SKEWED + " --machine knn --neighbors 500 --json")
                        .json()
                        .at("/test/classes/yes/precision")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "knn --neighbors 30",
                "ridge --lambda 9 --approximate fourier --features 50",
                "hypernet --edges 50"
            })
    void otherMachinesTakeClassWeights(String machine) {
        String options = SKEWED + " --json --machine " + machine;
        assertThat(train(options + " --class-weights balanced")
                        .json()
                        .at("/test/recall")
                        .asDouble())
                .isGreaterThan(0.3 + train(options).json().at("/test/recall").asDouble());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--threshold -0.9",
                "--threshold tune --metric f1",
                "--threshold 0.1 --machine hypernet --edges 50"
            })
    void aThresholdIsSavedAndAppliesToTheScores(String options) {
        String model = folder.resolve("m").toString();
        JsonNode report = train(SKEWED + " --json " + options + " -o", model).json();
        double threshold = report.get("threshold").asDouble();
        JsonNode predicted =
                Run.of("predict", model, TEST, "--scores", "--json").json();
        int last = predicted.get("names").size() - 1;
        assertThat(predicted.get("names").get(last).asText()).isEqualTo("score_yes");
        assertThat(predicted.get("values"))
                .allMatch(row ->
                        row.get(0).asText().equals("yes") == (row.get(last).asDouble() >= threshold))
                .filteredOn(row -> row.get(0).asText().equals("yes"))
                .hasSize(report.at("/test/confusion/0/1").asInt()
                        + report.at("/test/confusion/1/1").asInt());
        assertThat(Run.of("explain", model).out()).contains("Threshold yes where");
    }

    @Test
    void aRareClassStopsNothing() {
        Run run = train(FILES + "rare.csv --label y --probabilities");
        assertThat(run.out()).contains("14 of 14 right");
        assertThat(run.err()).contains("class 'c'", "too few to validate");
        assertThat(piped(
                                table(
                                        "x,y",
                                        11,
                                        i -> i == 10 ? "99,c" : i % 2 * 20 + i + "," + (i % 2 == 0 ? "a" : "b")),
                                "--label y --probabilities --class-weights c=3")
                        .err())
                .contains("couldn't validate class 'c'", "No row of class 'c' could be held out for calibration");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--json --tune --metric mae"})
    void theSvrFollowsTheTargetsScale(String options) {
        assertThat(train(FILES + "svr-big.csv --label y --machine svr " + options)
                        .json()
                        .at("/crossValidation/r2")
                        .asDouble())
                .isGreaterThan(0.99);
    }

    @Test
    void theTaskSettlesWhatWholeNumbersAre() {
        String counts = FILES + "counts.csv --label age --machine ridge";
        assertThat(train(counts).out()).contains("9 classes", "add --task regression");
        assertThat(train(counts + " --task regression --json")
                        .json()
                        .at("/crossValidation/r2")
                        .asDouble())
                .isGreaterThan(0.85);
        String many = IntStream.range(0, 120)
                .mapToObj(i -> i / 3 + " 1:" + (Math.floor(i / 3.0) + i % 3 * 0.01) + "\n")
                .collect(Collectors.joining());
        assertThat(piped(many, "--folds 3").out()).contains("a number", "add --task classification");
        assertThat(piped(many, "--folds 3 --task classification").out())
                .contains("40 classes", "SVM")
                .doesNotContain("add --task");
        train(FILES + "counts.csv --label age --machine svm --task regression")
                .assertRefused("does only classification");
    }

    @Test
    void aUselessModelIsCalledSo() {
        String useless = FILES + "svr-big.csv --label y --machine svr --cost 10 --epsilon 0.1";
        assertThat(train(useless).err()).contains("no better than the baseline (the mean) on the held-out rows");
        assertThat(train(useless + " --json")
                        .json()
                        .at("/crossValidation/beatsBaseline")
                        .asBoolean())
                .isFalse();
        assertThat(train(useless + " -o", folder.resolve("m").toString()).err()).contains("training rows");
    }

    @Test
    void groupsStopNearCopiesFromFlatteringTheModel() {
        Random random = new Random(0);
        double[][] centres =
                Stream.generate(() -> random.doubles(7).toArray()).limit(120).toArray(double[][]::new);
        String copies = table(
                "patient,a,b,c,d,e,f,y",
                600,
                i -> "p" + i % 120
                        + DoubleStream.of(centres[i % 120])
                                .limit(6)
                                .mapToObj(x -> "," + (x + 0.001 * random.nextGaussian()))
                                .collect(Collectors.joining())
                        + "," + (centres[i % 120][6] < 0.5));
        assertThat(piped(copies, "--label y --machine knn --neighbors 1 --ignore patient --json")
                        .json()
                        .at("/crossValidation/accuracy")
                        .asDouble())
                .isGreaterThan(0.99);
        Run grouped = piped(copies, "--label y --machine knn --neighbors 1 --group patient --json");
        assertThat(grouped.json().at("/crossValidation/accuracy").asDouble()).isBetween(0.35, 0.65);
        assertThat(grouped.json().get("columns").asInt()).isEqualTo(6);

        assertThat(piped(copies, "--label y --group patient --holdout-last 9").err())
                .contains("share 9 groups of 'patient'");
    }

    @Test
    void datesOrderTheFoldsWhereverTheirRowsStand() {
        IntFunction<String> day = i -> java.time.LocalDate.of(2024, 1, 1).plusDays(i) + "," + i + "," + (i + 0.5);
        for (String options : List.of("--folds 2", "--holdout-last 10")) {
            JsonNode report = piped(
                            table("day,x,y", 30, i -> day.apply(i * 7 % 30)),
                            "--label y --machine knn --neighbors 1 --order-by day --json " + options)
                    .json();
            // Each block of ten days is predicted by the day before it.
            assertThat(report.findValue("mae").asDouble()).isCloseTo(5.5, within(1e-12));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ridge --lambda 0.1", "knn"})
    void aWholeWeightEqualsRepeatingTheRow(String machine) throws IOException {
        IntFunction<String> row =
                i -> (i == 5 ? "" : Math.sin(i) * 9) + "," + (char) ('p' + i % 3) + "," + Math.cos(i) + "," + i % 4;
        Path test = Files.writeString(folder.resolve("test.csv"), table("x,c,y", 9, i -> i + ",p," + i / 10.0));
        String options = "--label y --json --test " + test + " --machine " + machine;
        int[] copies = IntStream.range(0, 40)
                .flatMap(i -> IntStream.generate(() -> i).limit(i % 4))
                .toArray();
        assertThat(piped(table("x,c,y,w", 40, row), options + " --weights w")
                        .json()
                        .at("/test/rmse")
                        .asDouble())
                .isCloseTo(
                        piped(table("x,c,y,w", copies.length, k -> row.apply(copies[k])), options + " --ignore w")
                                .json()
                                .at("/test/rmse")
                                .asDouble(),
                        within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --weights w  | 1          | ''         | line 4, column 'w': the cell is empty
            --weights w  | 1          | NA         | line 4, column 'w': 'NA' isn't a number
            --weights w  | 1          | -2         | line 4, column 'w': a weight can't be negative
            --weights w  | 0          | 0          | column 'w' gives every row weight 0, from line 2 to line 13
            --group w    | a          | NA         | line 4, column 'w': the group is missing
            --group w    | a          | a          | column 'w' has 1 group in its 12 training rows
            --group w    | a          | b          | 5 folds need at least 5. Add --folds 2
            --order-by w | 2024-01-31 | 2024-02-30 | line 4, column 'w': '2024-02-30' isn't a date
            --order-by w | 2024-01    | 2024-01-01 09:30:00.5+02:00 | column 'w' has 2 different times
            --group y    | 1          | 1          | --group and --label both name
            --metric mae | 1          | 1          | --metric mae doesn't apply to classification
            --metric log-loss | 1     | 1          | needs probabilities
            --positive c | 1          | 1          | --positive names 'c', which is no class
            --threshold x | 1         | 1          | --threshold takes a number
            --threshold 7 --machine knn | 1 | 1    | must be from 0 to 1
            """)
    void badColumnsAndOptionsAreRefused(String options, String usual, String third, String message) {
        piped(
                        table("x,w,y", 12, i -> i + "," + (i == 2 ? third : usual) + "," + (i < 6 ? "a" : "b")),
                        "--label y " + options)
                .assertRefused(message);
    }

    @Test
    void theSizesAreComparedUnderTheThreshold() {
        String table = table(
                "a,b,y", 120, i -> i % 12 + "," + i / 12 + "," + ((i % 12 + i / 12) % 5 == 0 ^ i % 12 > 7 ? "p" : "q"));
        JsonNode json = piped(
                        table,
                        "--label y --machine hypernet --edges 30 --sizes --holdout-last 24 --positive p --threshold 0 --json")
                .json();
        // Every row is then called p.
        double shareOfQ = json.at("/test/classes/q/support").asDouble() / 24;
        assertThat(json.get("sizes"))
                .hasSize(2)
                .allSatisfy(size -> assertThat(size.get("error").asDouble()).isCloseTo(shareOfQ, within(1e-12)));
    }

    @Test
    void probabilitiesOfANumberAreSaidToDoNothing() {
        String table = table("x,y", 10, i -> i + "," + i % 2);
        assertThat(piped(table, "--label y --machine gp --probabilities").err())
                .contains("--probabilities does nothing", "--task classification");
        assertThat(piped(table, "--label y --machine knn --probabilities").err())
                .doesNotContain("--probabilities");
    }
}
