package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static Table read(String text) {
        return Table.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "t.csv");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,y\n1.5,p\n-2,q\n",
                "\uFEFFa,y\r\n1.5,p\r\n-2,q",
                "\"a\",\"y\"\r\"1.5\",\"p\"\r-2,\"q\"",
                "\n a , y \n\n 15e-1 , p \n,\n-2.,q\n\n"
            })
    void readsTheSameTableFromEachSpelling(String text) {
        Table table = read(text);
        assertThat(table.columnNames()).containsExactly("a", "y");
        assertThat(table.column("A").numbers()).containsExactly(1.5, -2);
        assertThat(table.column("y").texts()).containsExactly("p", "q");
    }

    @Test
    void aTableWithoutAHeaderKeepsItsFirstRow() {
        assertThat(read("1,2\n3,4").vectors(List.of("1", "0")))
                .containsExactly(new double[] {2, 1}, new double[] {4, 3});
    }

    @ParameterizedTest
    @ValueSource(strings = {"1d", "0x1p3", "1e999", "NaN", "Infinity", "1e", "1.2.3", "-", ".", "1_000", "\u0661"})
    void onlyDecimalsAreNumbers(String cell) {
        assertThatThrownBy(() -> read("a\n1\n\n" + cell).column("a").numbers())
                .hasMessage("t.csv, line 4, column 'a': '" + cell + "' isn't a number.");
    }

    @Test
    void numbersAreCorrectlyRounded() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            assertCorrectlyRounded(BigDecimal.valueOf(random.nextLong() >> random.nextInt(60), random.nextInt(25)));
        }
    }

    @Test
    void numbersBesideATieAreCorrectlyRounded() {
        Random random = new Random(2);
        for (int i = 0; i < 4000; i++) {
            double power = Math.scalb(1.0, random.nextInt(84) - 20);
            double low = i % 2 == 0
                    ? power * (1 + random.nextDouble())
                    : power + (random.nextInt(5) - 3) * Math.ulp(power) / 2;
            BigDecimal tie = new BigDecimal(low).add(new BigDecimal(Math.ulp(low) / 2));
            for (int digits = 16; digits <= 20; digits++) {
                assertCorrectlyRounded(tie.round(new MathContext(digits, RoundingMode.DOWN)));
                assertCorrectlyRounded(tie.round(new MathContext(digits, RoundingMode.UP)));
            }
        }
    }

    private static void assertCorrectlyRounded(BigDecimal number) {
        String text = number.toPlainString();
        double expected = Double.parseDouble(text);
        assertThat(Decimals.parse(text)).as(text).isEqualTo(expected);
        assertThat(new NumberNotation(',', false).parse(text.replace('.', ',')))
                .as(text)
                .isEqualTo(expected);
    }

    @Test
    void aLongFileKeepsEachCellInItsPlace(@TempDir Path folder) throws IOException {
        // Each column changes between whole numbers, fractions and text, in rows that the reader uses again.
        List<String> forms = List.of("%d", "%d.5", "0%d", "%d.0", "w%d", "%d", "-%d");
        List<String> lines = new ArrayList<>(List.of("a,b"));
        for (int i = 1; i <= 30_000; i++) {
            lines.add(i + "," + forms.get(i % 7).replace("%d", Integer.toString(i)));
        }
        Table table = Table.read(Files.write(folder.resolve("long.csv"), lines));
        assertThat(table.column("a").numbers())
                .isEqualTo(IntStream.rangeClosed(1, 30_000).asDoubleStream().toArray());
        assertThat(table.column("b").cells())
                .isEqualTo(lines.stream()
                        .skip(1)
                        .map(line -> line.split(",", -1)[1])
                        .toList());
        assertThatThrownBy(() -> table.column("b").numbers()).hasMessageContaining("line 5, column 'b': 'w4'");
    }

    @Test
    void equalNumbersAreEqualLabelsAndLongOnesStayApart() {
        assertThat(read("y\n1\n1.0\n+1\n90071992547409921\n90071992547409922")
                        .column("y")
                        .texts())
                .containsExactly("1", "1", "1", "90071992547409921", "90071992547409922");
    }

    @Test
    void aBrokenFileGetsItsCauseAndPlace() {
        assertThatThrownBy(() -> read("a,y\n1,\"p\n2,q\n")).hasMessage("t.csv, line 2: a quote is never closed.");
        assertThatThrownBy(() -> read("a,y\n1,p\n2\n")).hasMessageContaining("line 3: the row has 1 cell");
        assertThatThrownBy(() -> read("a,a\n1,2")).hasMessageContaining("two columns are named 'a'");
        assertThatThrownBy(() -> read("")).hasMessage("t.csv is empty.");
        assertThatThrownBy(() -> read("a,y\n")).hasMessageContaining("no rows");
        assertThatThrownBy(() -> read("a,y\n1,\n").column("y").texts())
                .hasMessageContaining("line 2, column 'y': the cell is empty");
        assertThatThrownBy(() -> read("height,y\n1,2").column("hieght")).hasMessageContaining("Did you mean 'height'?");

        assertThatThrownBy(() -> Table.read(Path.of("absent.csv"))).hasMessageContaining("no such file");
    }

    @Test
    void aRowThatIsTooLongOrTooWideSaysSo() {
        assertThatThrownBy(() -> read("a,y\n1,2\n3,\"" + ("p".repeat(999) + "\n").repeat(4001)))
                .hasMessageContainingAll("from line 3", "a quote is never closed");
        assertThatThrownBy(() -> read("a,y\n1,2\n3,\"p\"q\n"))
                .hasMessageContainingAll("from line 3", "after its closing quote");
        assertThatThrownBy(() -> read("a,y\n1,2\n3,4\n" + "1,".repeat(100_001) + "\n"))
                .hasMessageContainingAll("from line 4", "more than 100,000 cells");
    }
}
