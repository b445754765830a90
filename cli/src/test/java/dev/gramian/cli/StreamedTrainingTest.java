package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamedTrainingTest {
    @TempDir
    Path folder;

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private Run train(String... more) {
        return Run.of(Stream.concat(
                        Stream.of("train", file("rows.csv"), "--label", "y", "--json", "-o", file("m")),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    private double[] predictions(int column) {
        JsonNode rows = Run.withInput("x,site\n0.3,s1\n0.8,s2\n", "predict", file("m"), "-", "--json", "--scores")
                .json()
                .get("values");
        return new double[] {
            rows.get(0).get(column).asDouble(), rows.get(1).get(column).asDouble()
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"other=3", "balanced"})
    void aFileInBlocksGivesTheModelOfTheWholeFile(String classWeights) throws IOException {
        // The second block has one class and no word among its labels.
        Files.writeString(
                folder.resolve("rows.csv"),
                IntStream.range(0, 70_000)
                        .mapToObj(i -> i * 37 % 1000 / 1000.0 + ",s" + i % 3 + "," + i % 4 + ","
                                + (i == 5 ? "" : i > 60_000 || i % 3 == 0 ? "1.10" : i % 3 == 1 ? "1.1" : "other"))
                        .collect(Collectors.joining("\n", "x,site,w,y\n", "\n")));
        String[] settings = {
            "--approximate",
            "fourier",
            "--features",
            "20",
            "--kernel",
            "gaussian(sigma=1)",
            "--lambda",
            "0.1",
            "--weights",
            "w",
            "--class-weights",
            classWeights
        };
        train(settings);
        double[] whole = predictions(2);
        Run run =
                train(Stream.concat(Stream.of(settings), Stream.of("--stream")).toArray(String[]::new));
        assertThat(run.json().get("rows").asInt()).isEqualTo(52_499);
        assertThat(run.json().get("sampledRows").asInt()).isEqualTo(50_000);
        assertThat(run.err()).contains("Left out 1 row").doesNotContain("--missing");
        assertThat(predictions(2)).containsExactly(whole, within(1e-8));
    }

    @Test
    void whatNeedsAllTheRowsIsRefused() throws IOException {
        Files.writeString(folder.resolve("rows.csv"), "x,y\n1,2.5\n2,3\n");
        train("--stream").assertRefused("--approximate");
        train("--stream", "--approximate", "nystroem", "--folds", "2").assertRefused("can't take --folds");
        Run.withInput("", "train", "-", "--stream", "--approximate", "nystroem").assertRefused("pipe");
    }
}
