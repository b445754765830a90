package dev.gramian.cli.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.io.Table;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColumnWarningsTest {
    @Test
    void identifiersAreRecognised() {
        String text = IntStream.range(0, 30)
                .mapToObj(i -> (i + 5) + "," + i * 7 % 31 + "," + i * 7 % 31)
                .collect(Collectors.joining("\n", "n,PatientID,dose\n", ""));
        Table table = Table.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "t");
        assertThat(table.columnNames())
                .filteredOn(
                        name -> ColumnWarnings.identifier(table.column(name)).isPresent())
                .containsExactly("n", "PatientID");
    }

    @Test
    void levelsThatDifferOnlyInCaseAreNamed() {
        assertThat(ColumnWarnings.lookAlikes("g", List.of("Aa", "BB", "aa")).orElseThrow())
                .contains("'Aa' and 'aa'");
        assertThat(ColumnWarnings.lookAlikes("g", List.of("Aa", "BB"))).isEmpty();
    }
}
