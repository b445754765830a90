package dev.gramian.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProveThenLearnTest {
    @Test
    void refutesProvesAndLearns() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ProveThenLearn.run(Path.of("data"), new PrintStream(out, true, StandardCharsets.UTF_8));
        assertThat(out.toString(StandardCharsets.UTF_8))
                .containsSubsequence("Refuted", "Proved", "converged", "447 of 449 right");
    }
}
