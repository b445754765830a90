package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.error.InvalidInputException;
import java.io.FilterReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The CSV parser is the reference. A doubled quote in a skipped first line has it read the whole text. */
class SimpleLinesTest {
    private static final List<String> PIECES = List.of(
            "0",
            "7",
            "42",
            ".",
            ".5",
            "-",
            "+",
            "e3",
            "x",
            " ",
            ",",
            ",",
            ";",
            "\t",
            "\n",
            "\n",
            "\r",
            "\r\n",
            "\"a,b\"",
            "\"1\"",
            "\"\"",
            "\"",
            "12345678901234567");

    /** Returns each row's line and cells, and then any error. The text arrives a few characters at a time. */
    private static List<Object> read(String text, char delimiter, char mark, int step) {
        RowReader reader = new RowReader(
                new FilterReader(new StringReader(text)) {
                    @Override
                    public int read(char[] out, int offset, int most) throws IOException {
                        return super.read(out, offset, Math.min(most, step));
                    }
                },
                delimiter,
                0,
                1,
                "text");
        reader.parseNumbers(mark, false);
        List<Object> found = new ArrayList<>();
        try {
            for (Row row = reader.next(); row != null; row = reader.next()) {
                found.add(List.of(row.line(), row.cells()));
            }
        } catch (InvalidInputException e) {
            found.add(e.getMessage().replaceAll("line \\d+", "line"));
        }
        return found;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {",|.", ";|,", ",|,", "'\t'|.", "' '|.", "-|."})
    void anyTextSplitsAsTheParserSplitsIt(char delimiter, char mark) {
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            String text = random.ints(random.nextInt(25), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            assertThat(read("title\n" + text, delimiter, mark, 1 + trial % 9))
                    .as(text)
                    .isEqualTo(read("\"a\"\"b\"\n" + text, delimiter, mark, 1000));
        }
    }

    @Test
    void aLineMayBeLongerThanTheBuffer() {
        assertThat(read("title\n1," + "x".repeat(200_000) + "\n2,y\n", ',', '.', 50_000))
                .containsExactly(List.of(2L, List.of("1", "x".repeat(200_000))), List.of(3L, List.of("2", "y")));
    }
}
