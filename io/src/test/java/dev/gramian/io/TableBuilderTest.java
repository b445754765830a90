package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.io.internal.JavaValues;
import dev.gramian.machines.variable.Variable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class TableBuilderTest {
    private enum Kind {
        WALK,
        RIDE
    }

    private record Trip(LocalDate day, Kind kind, String zip, OptionalDouble bodyMassKg) {}

    private static final List<Trip> TRIPS = List.of(
            new Trip(LocalDate.of(2024, 3, 31), Kind.WALK, "02134", OptionalDouble.of(61.5)),
            new Trip(null, Kind.RIDE, "2134", OptionalDouble.empty()));

    private static final Table FILE =
            TableFormsTest.read("day,kind,zip,Body mass (kg)\n2024-03-31,WALK,02134,61.5\n,RIDE,2134,\n");
    private static final Schema SCHEMA = Schema.infer(FILE, FILE.columnNames(), List.of("zip"));

    @Test
    void recordsColumnsAndMapsGiveTheRowsOfTheirFile() {
        double[][] rows = SCHEMA.rows(FILE).toArray(new double[0][]);
        Table columns = Table.builder()
                .add("day", Arrays.asList(Instant.parse("2024-03-31T00:00:00Z"), null))
                .add("kind", List.of("WALK", "RIDE"))
                .add("zip", List.of("02134", "2134"))
                .add("Body mass (kg)", 61.5, Double.NaN)
                .build();
        assertThat(Schema.infer(columns, columns.columnNames()).variables()).isEqualTo(SCHEMA.variables());
        assertThat(SCHEMA.rows(columns)).containsExactly(rows);
        assertThat(SCHEMA.rows(Table.ofRecords(TRIPS))).containsExactly(rows);
        for (int i = 0; i < rows.length; i++) {
            assertThat(SCHEMA.row(JavaValues.components(TRIPS.get(i)))).isEqualTo(rows[i]);
        }
        assertThat(SCHEMA.row(
                        Map.of("day", "2024-03-31T02:00+02:00", "kind", "walk", "zip", "02134", "body_mass_kg", 61.5f)))
                .isEqualTo(rows[0]);
    }

    @Test
    void oneKeyNeverServesTwoColumnsAndALevelIsTheSameWhenItIsServed() {
        Schema alike = Schema.of(List.of(Variable.number("x1"), Variable.number("x-1")));
        assertThatThrownBy(() -> alike.row(Map.of("x1", 1))).hasMessageContaining("no value named 'x-1'");
        assertThatThrownBy(() -> alike.rows(Table.ofMaps(List.of(Map.of("x1", 1)))))
                .hasMessageContaining("for both");
        for (Object level : List.of(0.1f, YearMonth.of(2020, 1))) {
            Schema schema = Schema.infer(Table.ofMaps(List.of(Map.of("c", level))), List.of("c"), List.of("c"));
            assertThat(schema.row(Map.of("c", level))).containsExactly(0);
        }
    }

    @Test
    void whatDoesNotFitIsNamed() {
        assertThatThrownBy(() -> Table.builder().add("a", 1, 2).add("b", 1))
                .hasMessageContainingAll("'b' has 1 value", "2 rows");
        assertThatThrownBy(() -> Table.builder().add("a", 1, 1 / 0.0)).hasMessageContainingAll("row 1", "infinite");
        assertThatThrownBy(() -> SCHEMA.row(Map.of("dya", "2024-01")))
                .hasMessageContainingAll("no value named 'day'", "dya");
        assertThatThrownBy(() -> SCHEMA.row(Map.of("day", 2024)))
                .hasMessageContainingAll("'day' must be a date", "Integer");
        assertThatThrownBy(() -> SCHEMA.row(Map.of("day", "2024-01", "kind", "", "zip", 1, "Body mass (kg)", "61")))
                .hasMessageContaining("must be a finite Number, but is the String");
    }
}
