package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.pipeline.RegressionPipeline;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.variable.Variable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Large inputs work, or are refused with a remedy that the command has. */
class LimitsTest {
    private static final int LEVELS = 250;
    private static final String TALL = "x,y\n" + "1,2\n3,5\n".repeat(23_200);

    /** The test rows bring the one-hot coordinates to over two million, so the rows are sparse. */
    @Test
    void manyLevelsGiveTheModelOfTheDenseEncoding(@TempDir Path folder) throws IOException {
        List<double[]> rows = IntStream.range(0, 300)
                .mapToObj(i -> new double[] {
                    i == 7 ? Double.NaN : i % 11, i % 100 == 99 && i > LEVELS ? Double.NaN : i % LEVELS
                })
                .toList();
        double[] targets = IntStream.range(0, 300).mapToDouble(Math::sin).toArray();
        Path test = Files.writeString(folder.resolve("test.csv"), "x,shop,y\n" + "1,s3,0.5\n".repeat(8200));
        String model = folder.resolve("m").toString();
        String training = IntStream.range(0, 300)
                .mapToObj(i -> line(rows.get(i)) + "," + targets[i] + "\n")
                .collect(Collectors.joining("", "x,shop,y\n", ""));
        Run run = Run.withInput(
                training,
                "train",
                "-",
                "--label",
                "y",
                "--kernel",
                "gaussian(sigma=2)",
                "--scale",
                "standard",
                "--lambda",
                "0.1",
                "--test",
                test.toString(),
                "-o",
                model);
        assertThat(run.out()).as(run.err()).contains("2 missing values", "on 8,200 rows");
        assertThat(((PipelineModel<?, ?>)
                                ModelStore.defaults().load(Path.of(model)).model())
                        .model()
                        .inputSpace()
                        .type())
                .contains(SparseVector.class);

        List<Variable> variables = List.of(
                Variable.number("x"),
                Variable.category(
                        "shop",
                        IntStream.range(0, LEVELS).mapToObj(k -> "s" + k).toList()));
        Regressor<double[]> dense = RegressionPipeline.<double[], double[]>of(
                        raw -> Encoder.fitStandardizing(variables, raw),
                        Ridge.of(Kernels.gaussian(2)).withLambda(0.1))
                .fit(rows, targets);
        List<double[]> queries =
                List.of(new double[] {0, 0}, new double[] {Double.NaN, 17}, new double[] {2, Variable.OTHER});
        Run predicted = Run.withInput(
                queries.stream().map(LimitsTest::line).collect(Collectors.joining("\n", "x,shop\n", "\n")),
                "predict",
                model,
                "-");
        assertThat(predicted
                        .out()
                        .lines()
                        .skip(1)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(dense.predictAll(queries), within(1e-10));
        assertThat(Run.of("explain", model).out()).contains("shop [s0, ");
    }

    private static String line(double[] row) {
        return (Double.isNaN(row[0]) ? "" : row[0]) + "," + (Double.isNaN(row[1]) ? "" : "s" + (int) row[1]);
    }

    /** No array holds the Gram matrix of this many rows, whatever the heap. */
    @ParameterizedTest
    @ValueSource(strings = {"gram", "cluster --clusters 2", "test independence --x x --y y"})
    void aCommandThatCannotApproximateDoesNotRecommendIt(String command) {
        Run run = Run.withInput(TALL, (command + " - --kernel gaussian(sigma=1)").split(" "));
        run.assertRefused("46,400", "fewer rows");
        assertThat(run.err()).doesNotContainIgnoringCase("nystroem");
    }

    /** The components alone would take 17 GB. A kernel that is only conditionally positive definite has no features. */
    @ParameterizedTest
    @CsvSource({"gaussian(sigma=1), true", "power(beta=1), false"})
    void pcaRecommendsFeaturesOnlyOfAKernelThatHasThem(String kernel, boolean recommends) {
        Run run = Run.withInput(TALL, "pca", "-", "--kernel", kernel, "--components", "46400");
        run.assertRefused("46,400");
        assertThat(run.err().contains("--approximate nystroem")).isEqualTo(recommends);
    }

    @Test
    void aSearchOfTooManyDimensionsNamesItsFlag() {
        Run.of("verify", "assume(gaussian(sigma=1)-gaussian(sigma=2))", "--dim", "100000")
                .assertRefused("lower --dim");
    }

    @Test
    void aMapThatIsTooWideToWriteIsRefusedBeforeItsHeader() {
        Run.withInput("0 1:1 2000000000:1\n1 2:1\n", "features", "-", "--kernel", "linear")
                .assertRefused("2,000,000,001 coordinates", "--map nystroem", "gramian gram");
    }

    @Test
    void aRowOfManyFeaturesIsWrittenWhole() {
        List<String> lines = Run.withInput("0 1:3 40000:2\n", "features", "-", "--kernel", "linear")
                .out()
                .lines()
                .toList();
        assertThat(lines.get(0))
                .isEqualTo(
                        IntStream.rangeClosed(0, 40_000).mapToObj(k -> "x" + k).collect(Collectors.joining(",")));
        assertThat(lines.get(1)).isEqualTo("0,3," + "0,".repeat(39_998) + "2");
    }

    @Test
    void plainTrainingApproximatesVeryManyRowsAndSaysSo() {
        Run run = Run.withInput(
                "x,y\n" + "1,2.5\n3,5.5\n".repeat(25_100), "train", "-", "--label", "y", "--holdout-last", "2");
        assertThat(run.out()).contains("by nystroem", "in place of the exact fit");
        assertThat(run.err()).contains("--approximate nystroem --features", "50,198 rows", "add --machine ridge");
    }

    @Test
    void tooFewFeaturesForTheComponentsNamesBothFlags() {
        Run.withInput(
                        "x\n1\n2\n4\n8\n",
                        "pca",
                        "-",
                        "--approximate",
                        "nystroem",
                        "--features",
                        "2",
                        "--components",
                        "3")
                .assertRefused("2 independent features", "--features", "--components");
    }
}
