package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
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
            String text = BigDecimal.valueOf(random.nextLong() >> random.nextInt(60), random.nextInt(20))
                    .toPlainString();
            assertThat(Decimals.parse(text)).isEqualTo(new BigDecimal(text).doubleValue());
        }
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
}
