package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.machines.pipeline.Standardizer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A column that varies only by rounding is a constant, and not a feature. */
class RoundingNoiseTest {
    private static final String TRAINING = "s,c,y\n" + "-2,%1$s,down\n-1,%2$s,down\n1,%1$s,up\n2,%1$s,up\n".repeat(5);

    @ParameterizedTest
    @CsvSource({
        "svm, 0.3, 0.30000000000000004, 0.300001",
        "knn, 0.3, 0.30000000000000004, 0.300001",
        "hypernet, 0.3, 0.30000000000000004, 0.300001",
        "svm, -3e20, -3.0000000000000007e20, -3.000001e20"
    })
    void itDoesNotMoveAPrediction(String machine, String usual, String rounded, String later, @TempDir Path folder) {
        String model = folder.resolve("m").toString();
        Run.withInput(
                TRAINING.formatted(usual, rounded), "train", "-", "--label", "y", "--machine", machine, "-o", model);
        List<String> lines = Run.withInput(
                        "s,c\n2,%2$s\n-2,%2$s\n2,%1$s\n".formatted(usual, later), "predict", model, "-")
                .out()
                .lines()
                .toList();
        assertThat(lines).extracting(line -> line.split(",", -1)[0]).containsExactly("prediction", "up", "down", "up");
        assertThat(lines.get(1)).isEqualTo(lines.get(3));
    }

    @ParameterizedTest
    @CsvSource({"gaussian, standard", "gaussian, none", "laplacian_l1, none"})
    void itSetsNoLength(String kernel, String scale) {
        String rows = TRAINING.formatted("0.3", "0.30000000000000004");
        Run run = Run.withInput(rows, "gram", "-", "--ignore", "s,y", "--kernel", kernel, "--scale", scale);
        assertThat(run.err()).contains(kernel + "(sigma=1)");
    }

    @Test
    void itIsNoSignalToUnmix() {
        Run.withInput(TRAINING.formatted("0.3", "0.30000000000000004"), "ica", "-", "--ignore", "y")
                .assertRefused("span only 1 dimension");
    }

    @Test
    void aSmallButRealSpreadIsStillScaled() {
        Standardizer standardizer = Standardizer.fit(
                List.of(new double[] {1e-30, 1.7e12, 0.3}, new double[] {3e-30, 1.7e12 + 2, 0.1 + 0.2}));
        assertThat(standardizer.apply(new double[] {3e-30, 1.7e12 + 2, 0.1 + 0.2}))
                .containsExactly(new double[] {1, 1, 0}, within(1e-15));
    }
}
