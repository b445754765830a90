package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeColumnsTest {
    private static Table dates(String... cells) {
        return TableFormsTest.read("t;n\n" + String.join(";1\n", cells) + ";1\n");
    }

    private static List<String> read(Schema schema, Table table) {
        return schema.rows(table).stream()
                .map(row -> Double.isNaN(row[0])
                        ? ""
                        : schema.variables().get(0).timeAt(row[0]).toString())
                .toList();
    }

    private static List<String> read(String... cells) {
        return read(Schema.infer(dates(cells), List.of("t")), dates(cells));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-03-31                      | 2024-03-31T00:00
            2024/3/5                        | 2024-03-05T00:00
            2024-03                         | 2024-03-01T00:00
            03/2024                         | 2024-03-01T00:00
            2024-Q3                         | 2024-07-01T00:00
            1999M12                         | 1999-12-01T00:00
            Sept 2024                       | 2024-09-01T00:00
            31.03.2024 14:05                | 2024-03-31T14:05
            3/31/24 12:05 AM                | 2024-03-31T00:05
            05-MAR-2024                     | 2024-03-05T00:00
            March 5th, 2024, 2:05 p.m.      | 2024-03-05T14:05
            Tue, 05 Mar 2024 14:05:00 +0100 | 2024-03-05T13:05
            2024-03-31T14:05:00.000Z        | 2024-03-31T14:05
            1969-12-31 23:30:00-05:30       | 1970-01-01T05:00
            """)
    void eachSpellingIsItsTime(String cell, String time) {
        assertThat(read(cell, "NA")).containsExactly(time + ":00Z", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.2.10",
                "Mar-15",
                "10-11-12",
                "10-19",
                "14-Oct",
                "2009-10",
                "1234-05",
                "14:05",
                "May",
                "2023-02-29",
                "Mayor 2024"
            })
    void someTextOnlyLooksLikeADate(String cell) {
        assertThat(dates(cell, cell).column("t").holdsTimes()).isFalse();
    }

    @Test
    void aYearIsTheCalendarsMeanYear() {
        Table table = dates("1970-01-01", "2370-01-01", "2370-01-01");
        Schema schema = Schema.infer(table, List.of("t"));
        assertThat(schema.rows(table)).extracting(row -> row[0]).containsExactly(0.0, 400.0, 400.0);
        assertThat(schema.withTimeUnit(ChronoUnit.DAYS).rows(table).get(1)).containsExactly(146_097);
        assertThat(Schema.infer(table, List.of("t"), List.of("t"))
                        .variables()
                        .get(0)
                        .isCategory())
                .isTrue();
    }

    @Test
    void oneDateSettlesTheOrderForTheTableAndForLaterOnes() {
        assertThat(read("01/02/2024", "13/02/2024").get(0)).startsWith("2024-02-01");
        Schema american = Schema.infer(dates("01/02/2024", "02/13/2024"), List.of("t"));
        assertThat(read(american, dates("03/04/2025")).get(0)).startsWith("2025-03-04");
        assertThat(read(american, dates("03/04/2025").withDateOrder(DateOrder.DAY_FIRST))
                        .get(0))
                .startsWith("2025-04-03");
        assertThatThrownBy(() -> american.rows(dates("13/04/2025")))
                .hasMessageContainingAll("line 2", "can't be month-first");
    }

    @Test
    void aYearOfTwoDigitsNeedsASeries() {
        assertThat(read(IntStream.range(49, 62).mapToObj(year -> "Jan-" + year).toArray(String[]::new))
                        .get(0))
                .startsWith("1949-01-01");
        assertThat(read("13/01/24", "14/01/24").get(1)).startsWith("2024-01-14");
        assertThatThrownBy(() -> read("24/01/13", "24/01/14")).hasMessageContaining("withDateOrder");
        Table yearFirst = dates("24/01/13", "24/01/14").withDateOrder(DateOrder.YEAR_FIRST);
        assertThat(read(Schema.infer(yearFirst, List.of("t")), yearFirst).get(1))
                .startsWith("2024-01-14");
        assertThat(dates("2024-01-01", "2024-02-01", "pilot").column("t").holdsTimes())
                .isFalse();
    }

    @Test
    void whatIsAmbiguousOrNoDateIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> read("01/01/2024", "01/02/2024"))
                .hasMessageContainingAll("line 3", "'01/02/2024'", "withDateOrder");
        assertThatThrownBy(() -> read("13/01/2024", "01/14/2024"))
                .hasMessageContainingAll("line 3", "can't be day-first");
        assertThatThrownBy(() -> read("2024-01-30", "2024-02-30", "2024-03-30"))
                .hasMessageContainingAll("line 3", "isn't a date");
        assertThat(Schema.infer(dates("13/01/24"), List.of("t")).warnings(dates("13/01/24")))
                .singleElement()
                .asString()
                .contains("2024-01-13");
    }
}
