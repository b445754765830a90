package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are easy to misread in silence. */
class FileFaultsTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private String model() {
        return folder.resolve("m.gramian").toString();
    }

    private static String labelled(String... labels) {
        return IntStream.range(0, 2 * labels.length)
                .mapToObj(i -> (5 * (i / 2) + i % 2 / 5.0) + "," + labels[i / 2])
                .collect(Collectors.joining("\n", "x,y\n", "\n"));
    }

    private Run train(String text, String... more) {
        return Run.withInput(
                text,
                Stream.concat(Stream.of("train", "-", "--label", "y", "-o", model()), Stream.of(more))
                        .toArray(String[]::new));
    }

    private String predictions() {
        return Run.withInput("x\n0\n5\n10\n", "predict", model(), "-").out();
    }

    @Test
    void codesStayAsTheyAreWritten() throws IOException {
        assertThat(train(
                                labelled("250.1", "250.10", "V70"),
                                "--class-weights",
                                "250.10=2",
                                "--json",
                                "--test",
                                file("t.csv", "x,y\n0,250.1\n5,250.10\n"))
                        .json()
                        .at("/test/correct")
                        .asInt())
                .isEqualTo(2);
        assertThat(predictions()).isEqualTo("prediction\n250.1\n250.10\nV70\n");
        assertThat(train(labelled("02134", "00501", "90210"), "--categorical", "y")
                        .err())
                .isEmpty();
        assertThat(predictions()).isEqualTo("prediction\n02134\n00501\n90210\n");
    }

    @Test
    void numbersThatLoseTheirSpellingAreMentioned() {
        assertThat(train(labelled("1", "1.0", "2")).err()).contains("'1' and '1.0'", "--categorical y");
        assertThat(predictions()).isEqualTo("prediction\n1\n1\n2\n");
        assertThat(train(labelled("02134", "90210")).err()).contains("'02134' becomes 2134", "--categorical y");
        assertThat(train("zip,y\n02134,a\n90210,b\n").err()).contains("--categorical zip");
    }

    @Test
    void aTestLabelThatLooksLikeAClassIsThatClassAndAnotherIsNamed() throws IOException {
        Run run = train(labelled("low", "high"), "--test", file("t.csv", "x,y\n0,low.\n5,high.\n9,huge\n"));
        assertThat(run.out()).contains("2 of 3 right", "never saw: 'huge'");
        assertThat(run.err()).contains("Note:", "'low.' for 'low'", "'high.' for 'high'");
    }

    @Test
    void missingWordsAreTheUsersToChooseAndTheModelKeepsThem() {
        assertThat(train(labelled("NA", "EU", "AS")).err()).contains("Left out 2 rows", "--missing");
        assertThat(train(labelled("", "EU", "AS")).err())
                .contains("Left out 2 rows")
                .doesNotContain("--missing");
        train(labelled("NA", "EU", "AS"), "--missing", "");
        assertThat(predictions()).isEqualTo("prediction\nNA\nEU\nAS\n");
        train("x,r,y\n0,NA,a\n-999,NA,a\nNA,EU,b\n2,EU,b\n", "--missing", "-999");
        Run run = Run.withInput("x,r\n-999.0,NA\n1,EU\n", "predict", model(), "-", "--keep", "x");
        assertThat(run.out()).isEqualTo("prediction,x\na,-999.0\nb,1\n");
        assertThat(run.err()).contains("1 missing value (x 1)");
    }

    @Test
    void everyUnfitColumnIsNamedAtOnceWithTheOptionToPaste() {
        String table = IntStream.range(0, 30)
                .mapToObj(i -> "n" + i + ",t" + i + "," + i % 7 + "," + (i == 4 ? "lots" : i % 5) + "," + i % 2)
                .collect(Collectors.joining("\n", "full name,ticket,x,z,y\n", "\n"));
        train(table)
                .assertRefused(
                        "'full name' is text", "'ticket' is text", "'lots'", "add --ignore 'full name,ticket,z'");
        assertThat(train(table, "--ignore", "full name,ticket,z").status()).isZero();
    }
}
