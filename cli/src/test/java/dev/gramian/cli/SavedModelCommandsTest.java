package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedModelCommandsTest {
    private static final String PENGUINS = "../examples/data/penguins.csv";

    @TempDir
    Path folder;

    private Run run(String input, String line) {
        return Run.withInput(
                input,
                Stream.of(line.split(" "))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--machine svm",
                "--probabilities",
                "--machine knn",
                "--machine hypernet",
                "--machine hypernet --untrained",
                "--approximate fastfood --features 64"
            })
    void predictAgreesWithTheTrainingReport(String options) {
        int correct = run("", "train " + PENGUINS + " --label species --test " + PENGUINS + " --json -o @m " + options)
                .json()
                .at("/test/correct")
                .asInt();
        List<String> lines = run("", "predict @m " + PENGUINS + " --keep species")
                .out()
                .lines()
                .toList();
        assertThat(lines.get(0)).startsWith("prediction,").endsWith(",Species");
        assertThat(lines.stream().filter(line -> line.endsWith("," + line.substring(0, line.indexOf(',')))))
                .hasSize(correct);
        assertThat(run("", "explain @m --json").json().get("classes")).hasSize(3);
        // A program gets the same answers from raw rows, since the scaling is part of the model.
        ModelFile saved = ModelStore.defaults().load(folder.resolve("m"));
        Table penguins = Table.read(Path.of("../examples/data/penguins.csv"));
        assertThat(saved.classifier(double[].class, String.class).predictAll(saved.inputs(penguins, double[].class)))
                .containsExactlyElementsOf(lines.stream()
                        .skip(1)
                        .map(line -> line.substring(0, line.indexOf(',')))
                        .toList());
    }

    @Test
    void columnsAreMatchedByNameAndGapsAreReported() {
        run("a,c,y\n0,p,no\n1,p,no\n8,q,yes\n9,q,yes\n", "train - --label y -o @m");
        Run run = run("extra;C;a\nx;new;8,5\nx;p;\n", "predict @m -");
        assertThat(run.out()).isEqualTo("prediction\nyes\nno\n");
        assertThat(run.err()).contains("1 missing value (a 1)", "1 unseen category value (c 1)");
        run("a\n1\n", "predict @m -").assertRefused("no column 'c'");
        run("a,c\nten,p\n", "predict @m - --header").assertRefused("line 2", "'ten'");
        assertThat(run("a,c\n1,p\n900,p\n", "predict @m -").err()).contains("1 row, from row 2 on, is far");
        run("", "predict @m @m -o @m").assertRefused("overwrite an input");
    }

    @Test
    void labelsStayText() {
        String rows = "x,y\n0,=1+1\n10,\"a,\"\"b\"\n20,-1\n30,+1\n";
        run(rows, "train - --label y --machine knn --neighbors 1 -o @m");
        assertThat(run(rows, "predict @m -").out().lines().skip(1).map(line -> line.replaceFirst("(,[01]){4}$", "")))
                .containsExactly("'=1+1", "\"a,\"\"b\"", "-1", "+1");
    }

    @Test
    void aProcessPredictsOnAGridWithItsDeviations() {
        run("t,y\n0,1\n", "train - --label y --machine gp --kernel 4*gaussian(0.01) --noise 5 -o @m");
        JsonNode json = run("", "predict @m --grid t=1:1.3:0.1 --json").json();
        assertThat(json.get("names").toString()).isEqualTo("[\"prediction\",\"std\",\"latent_std\",\"t\"]");
        assertThat(json.at("/values/3").toString()).isEqualTo("[1.0,3.0,2.0,\"1.3\"]");
        run("", "predict @m --grid t=1:0:1").assertRefused("must lead");
    }

    @Test
    void rulesExplainAPrediction() {
        run("", "train " + PENGUINS + " --label species --machine hypernet --edges 50 -o @m");
        assertThat(run("", "predict @m " + PENGUINS + " --explain")
                        .out()
                        .lines()
                        .skip(1))
                .allMatch(line -> line.contains("then " + line.split(",", -1)[0]) || line.endsWith("the default"))
                .anyMatch(line -> line.contains("then Gentoo"));
        assertThat(run("", "explain @m --rules 2").out()).contains("strongest rules");
    }

    @Test
    void libsvmAndStringModelsKeepTheirInputs() {
        assertThat(run("1 0:5 2:7\n-1 2:7\n1 0:6 999999:1\n-1 1:1\n", "train - -o @m --json")
                        .json()
                        .get("scale")
                        .asText())
                .isEqualTo("none");
        assertThat(run("0 2:7\n0 0:5 2:7 2000000:0.1\n", "predict @m -").out()).isEqualTo("prediction\n-1\n1\n");
        run("s,y\naaaa,0\nbbbb,1\n", "train - --label y --kernel spectrum(2) -o @m");
        assertThat(run("s\nabbb\n", "predict @m -").out()).isEqualTo("prediction\n1\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gram - -o @g --kernel linear", "verify gaussian(1)-gaussian(2) --dim 2", "train - --label c",
                        "train - --label y --machine gp --ignore c", "train - --label y --machine svr",
                "train - --label c --machine hypernet --edges 20", "train - --machine one-class", "pca - --label c",
                        "cluster - --clusters 2", "test independence - --x x --y y"
            })
    void eachPlotIsDrawn(String line) throws IOException {
        String rows = IntStream.range(0, 30)
                .mapToObj(i -> i / 3.0 + "," + Math.sin(i / 3.0) + "," + (i < 15 ? "<a>" : "b"))
                .collect(Collectors.joining("\n", "x,y,c\n", "\n"));
        Run run = run(rows, line + " --plot @p.png");
        assertThat(run.status()).as(run.err()).isLessThan(2);
        BufferedImage image = ImageIO.read(folder.resolve("p.png").toFile());
        assertThat(IntStream.range(0, image.getWidth() * 600)
                        .map(p -> image.getRGB(p / 600, p % 600))
                        .filter(rgb -> (rgb & 0xFF) > (rgb >> 16 & 0xFF) + 20)
                        .count())
                .isGreaterThan(100);
    }
}
