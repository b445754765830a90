package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkbookTest {
    static final String SHEET = Workbooks.row(2, null, "Sales by day")
            + Workbooks.row(4, null, "day", "zip", "sold", "open")
            + Workbooks.row(
                    5,
                    null,
                    LocalDate.of(2024, 3, 31),
                    " s=\"3\"><v>2134</v>",
                    "><v>0.10000000000000001</v>",
                    " t=\"b\"><v>1</v>")
            + Workbooks.row(6, null, " s=\"2\"><v>45383.5</v>", "00501", "><f>1+1</f><v>2</v>")
            + Workbooks.row(9, null, LocalDate.of(2024, 4, 2), 90210, " t=\"e\"><v>#N/A</v>", "1,234");

    private static Table read(TableFormat format, String... sheets) {
        return TableFormsTest.read(Workbooks.zip(Workbooks.parts(sheets)), format);
    }

    @Test
    void cellsKeepTheirTypesAndTheirRows() {
        Table table = read(TableFormat.detect(), SHEET);
        assertThat(table.columnNames()).containsExactly("day", "zip", "sold", "open");
        assertThat(table.column("day").cells()).containsExactly("2024-03-31", "2024-04-01T12:00", "2024-04-02");
        assertThat(table.column("zip").cells()).containsExactly("02134", "00501", "90210");
        assertThat(table.column("open").cells()).containsExactly("TRUE", "", "1,234");
        assertThat(Schema.infer(table, List.of("sold")).rows(table))
                .extracting(row -> row[0])
                .containsExactly(0.1, 2.0, Double.NaN);
        assertThatThrownBy(() -> table.column("sold").numbers()).hasMessageContaining("line 9, column 'sold'");
    }

    @Test
    void theSheetIsTheFirstWithCellsOrTheOneThatIsNamed() {
        String[] sheets = {"", Workbooks.row(1, "a") + Workbooks.row(2, 7), SHEET};
        assertThat(read(TableFormat.detect(), sheets).notes())
                .singleElement()
                .asString()
                .contains("'s2'");
        assertThat(read(TableFormat.detect().withSheet("s3"), sheets).rowCount())
                .isEqualTo(3);
        assertThatThrownBy(() -> read(TableFormat.detect().withSheet("s4"), sheets))
                .hasMessageContainingAll("no sheet 's4'", "s1");
        assertThatThrownBy(() -> read(TableFormat.detect(), "")).hasMessageContaining("is empty");
    }

    @Test
    void aFormulaThatWasNeverComputedIsMentioned() {
        assertThat(read(TableFormat.detect(), SHEET.replace("<v>2</v>", "<v/>")).warnings())
                .singleElement()
                .asString()
                .contains("D6");
    }

    @Test
    void anotherZipArchiveIsNamed() {
        assertThatThrownBy(() -> TableFormsTest.read(Workbooks.zip(Map.of("a.csv", "1")), TableFormat.detect()))
                .hasMessageContaining("Unpack it");
    }

    @Test
    void theLibraryIsNamedWhereItIsAbsent() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.contains("fastexcel") && !entry.contains("commons-")) {
                path.add(Path.of(entry).toUri().toURL());
            }
        }
        try (URLClassLoader plain =
                new URLClassLoader(path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
            Method read = plain.loadClass(Table.class.getName()).getMethod("read", InputStream.class, String.class);
            assertThat(read.invoke(null, new ByteArrayInputStream(new byte[] {'1'}), "t"))
                    .isNotNull();
            assertThatThrownBy(() ->
                            read.invoke(null, new ByteArrayInputStream(Workbooks.zip(Workbooks.parts(SHEET))), "t"))
                    .cause()
                    .hasMessageContaining("org.dhatim:fastexcel-reader");
        }
    }
}
