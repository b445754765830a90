package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofCommandsTest {
    private static final String WENDLAND = "radial(max(1-r/3,0)^4*(4*r/3+1))";

    @TempDir
    Path folder;

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void aCertificateHoldsUntilItIsChanged() throws IOException {
        String file = folder.resolve("proof.json").toString();
        Run verified = Run.of("verify", WENDLAND, "--dim", "2", "--certificate", file, "--require-proof", "--json");
        assertThat(verified.status()).isZero();
        assertThat(verified.json().get("greatestDimension").asInt()).isEqualTo(3);

        Run checked = Run.of("check", file, "--json");
        assertThat(checked.status()).isZero();
        assertThat(checked.json().get("holds").asBoolean()).isTrue();
        assertThat(checked.json().get("claim")).isEqualTo(verified.json().get("claim"));
        assertThat(Run.withInput(verified.out(), "check", "-").out()).contains("holds", "Askey's theorem");

        String text = Files.readString(Path.of(file));
        Run changed = Run.of("check", write("changed.json", text.replace("\"nu\" : \"3\"", "\"nu\" : \"3.5\"")));
        assertThat(changed.status()).isEqualTo(1);
        assertThat(changed.out()).contains("step 1 fails");
        Run.of("check", write("cut.json", text.substring(0, 200))).assertRefused("cut.json, line", "JSON");
        assertThat(Run.of("check", write("open.json", "{\"steps\": [")).err())
                .endsWith("It ends too soon." + System.lineSeparator());
        assertThat(Run.of("check", write("word.json", "{\"steps\": NaN}")).err())
                .contains("word.json, line 1", "malformed")
                .doesNotContain("Feature");
        Run.of("check", write("deep.json", "{\"steps\":" + "[".repeat(100_000))).assertRefused("deep.json");
        Run.of("check", write("more.json", text + "{}")).assertRefused("more.json", "after its end");
        Run.of("check", write("empty.json", "")).assertRefused("empty.json");
    }

    @Test
    void onlyAProofWillDoWhenOneIsRequired() {
        assertThat(Run.of("verify", "assume(linear)", "--dim", "1", "--require-proof")
                        .status())
                .isEqualTo(1);
        assertThat(Run.of("verify", "linear", "--require-proof", "--json")
                        .json()
                        .get("greatestDimension")
                        .asText())
                .isEqualTo("all");
    }

    @Test
    void aProcessTrainsOnAProvedFormulaAndIsCheckedWhenItLoads() throws IOException {
        String rows = write(
                "rows.csv",
                IntStream.range(0, 30)
                        .mapToObj(i -> i % 6 + "," + i / 6 + "," + Math.sin(i % 6 + i / 6.0) + "\n")
                        .collect(Collectors.joining("", "east,north,height\n", "")));
        String model = folder.resolve("model.gramian").toString();

        Run trained = Run.of(
                "train",
                rows,
                "--label",
                "height",
                "--machine",
                "gp",
                "--kernel",
                "2*" + WENDLAND,
                "-o",
                model,
                "--json");
        assertThat(trained.json().get("verdict").asText()).isEqualTo("proved");
        assertThat(trained.err()).contains("standard deviations", "--scale none");
        assertThat(Run.of("explain", model).out()).contains("proved").doesNotContain("certified(");
        assertThat(Run.of("predict", model, rows).out().lines()).hasSize(31);
        assertThat(Run.of(
                                "train",
                                rows,
                                "--label",
                                "height",
                                "--kernel",
                                "radial(exp(-r^1.5)) + gaussian",
                                "--tune",
                                "--json")
                        .json()
                        .get("verdict")
                        .asText())
                .isEqualTo("proved");
        Run.of("train", rows, "--label", "height", "--kernel", "radial(max(1-r,0))")
                .assertRefused("--assume-valid", "in 1 dimension, and not in 2");
    }

    @Test
    void aMatrixIsProvedOrRefuted() throws IOException {
        assertThat(Run.withInput("2,1\n1,2\n", "verify", "--matrix", "-").out()).startsWith("Proved");
        Run rounded = Run.of("verify", "--matrix", write("rounded.csv", "0.111,0.333\n0.333,0.998\n"), "--json");
        assertThat(rounded.status()).isEqualTo(1);
        assertThat(rounded.json().get("witness").get("points")).hasToString("[0,1]");
        assertThat(rounded.err()).contains("--accuracy 1e-2");
        assertThat(Run.withInput("2  1\n1  2\n", "verify", "--matrix", "-").out())
                .startsWith("Proved");
        assertThat(Run.withInput("2 1\n1 2\n", "verify", "--matrix", "-", "--delimiter", " ")
                        .out())
                .startsWith("Proved");
        Run.of("verify", "linear", "--matrix", "-").assertRefused("either");
        Run.of("verify").assertRefused("KERNEL");
    }
}
