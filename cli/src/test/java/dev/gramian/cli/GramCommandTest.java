package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GramCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesFullPrecision() {
        Run run = Run.withInput("t\n1700000000\n1700000001\n", "gram", "-", "--kernel", "gaussian(gamma=1)");
        assertThat(run.out()
                        .lines()
                        .flatMap(line -> Stream.of(line.split(",", -1)))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(new double[] {1, 0.36787944117144233, 0.36787944117144233, 1}, within(1.2e-16));
    }

    @Test
    void matchesASecondFilesColumnsByName() throws IOException {
        Path second = Files.writeString(folder.resolve("z.csv"), "b,a\n1,0\n0,1\n1,1\n");
        Path out = folder.resolve("out.csv");
        assertThat(Run.withInput(
                                "a,b\n2,3\n",
                                "gram",
                                "-",
                                second.toString(),
                                "--kernel",
                                "linear",
                                "-o",
                                out.toString())
                        .status())
                .isZero();
        assertThat(out).hasContent("3,2,5\n");
    }

    @Test
    void anOutputNeverOverwritesAnInput() throws IOException {
        Path file = Files.writeString(folder.resolve("x.csv"), "a\n1\n");
        Run.of(
                        "gram",
                        file.toString(),
                        "--kernel",
                        "linear",
                        "-o",
                        folder.resolve("./x.csv").toString())
                .assertRefused("overwrite");
        assertThat(file).hasContent("a\n1\n");
    }

    @Test
    void anUnprovedKernelNeedsTheUsersWord() {
        Run.withInput("a\n2\n", "gram", "-", "--kernel", "7 - linear").assertRefused("--assume-valid", "Refuted");
        assertThat(Run.withInput("a\n2\n", "gram", "-", "--kernel", "7 - linear", "--assume-valid")
                        .out())
                .isEqualTo("3\n");
    }

    @Test
    void anOverflowIsBadInput() {
        Run.withInput("a\n1000\n", "gram", "-", "--kernel", "polynomial(degree=60)")
                .assertRefused("overflows");
    }
}
