package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.machines.variable.Variable;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArffTest {
    static final String SAMPLE = """
            % The weather
            @RELATION 'a few days'
            @attribute 'wind speed' REAL
            @attribute grade{1,2, 02}
            @attribute region {NA, 'it\\'s, odd'}
            @attribute seen date "dd/MM/yyyy HH:mm"
            @attribute remark string

            @data
            1.5, 02, NA, "01/02/2024 14:05", 007 % the first
            ?,2,'it\\'s, odd','02/02/2024 00:00',?
            {0 -3, 3 "03/02/2024 00:00", 4 '2.50'}
            """;

    @Test
    void columnsHaveTheirDeclaredTypes() {
        Table table = TableFormsTest.read(SAMPLE);
        Schema schema = Schema.infer(table, table.columnNames());
        assertThat(schema.variables())
                .containsExactly(
                        Variable.number("wind speed"),
                        Variable.category("grade", List.of("02", "1", "2")),
                        Variable.category("region", List.of("NA", "it's, odd")),
                        Variable.time("seen", ChronoUnit.YEARS),
                        Variable.category("remark", List.of("007", "2.50")));
        assertThat(schema.rows(table)).extracting(row -> row[0]).containsExactly(1.5, Double.NaN, -3.0);
        assertThat(table.column("grade").texts()).containsExactly("02", "2", "1");
        assertThat(table.column("seen").cells()).containsExactly("2024-02-01T14:05", "2024-02-02", "2024-02-03");
    }

    @Test
    void aShortYearAndAClockOfTwelveHoursAreReadAsElsewhere() {
        assertThat(TableFormsTest.read("@attribute d date 'dd/MM/yy hh:mm'\n@data\n'01/02/80 14:05'\n")
                        .column("d")
                        .cells())
                .containsExactly("1980-02-01T14:05");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.5,   | 1.5x,      | line 10, column 'wind speed': '1.5x' isn't a number
            02, NA | 3, NA      | line 10, column 'grade': '3' isn't one of
            "01/02 | "31/02     | line 10, column 'seen'
            007    | 007, {2}   | line 10: the row has a weight
            007    | 0, 7       | line 10: the row has 6 values
            {0 -3  | {9 -3      | line 12: the indices must rise
            string | relational | line 7: the type of 'remark'
            @data  | %          | line 10: an ARFF header
            """)
    void aFaultHasItsPlace(String right, String wrong, String message) {
        assertThatThrownBy(() -> TableFormsTest.read(SAMPLE.replace(right, wrong)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }
}
