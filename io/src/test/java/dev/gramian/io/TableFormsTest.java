package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.machines.variable.Variable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One small table, as people save it. */
class TableFormsTest {
    private static final String CLEAN = "size,kind\n1.5,café\n-2000.25,b\n,café\n";

    static Table read(byte[] bytes, TableFormat format) {
        return Table.read(new ByteArrayInputStream(bytes), "t", format);
    }

    static Table read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8), TableFormat.detect());
    }

    private static void assertClean(Table table) {
        assertThat(table.columnNames()).containsExactly("size", "kind");
        Schema schema = Schema.infer(table, List.of("SIZE", "kind"));
        assertThat(schema.variables().get(1).levels()).containsExactly("b", "café");
        assertThat(schema.rows(table))
                .extracting(Arrays::toString)
                .containsExactly("[1.5, 1.0]", "[-2000.25, 0.0]", "[NaN, 1.0]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "size;kind\n1,5;café\n-2000,25;b\n;café\n",
                "size;kind\n1,5;café\n-2.000,25;b\nNA;café\n",
                "size\tkind\r1.5\tcafé\r−2000.25\tb\r#N/A\tcafé",
                "size,kind\n\"1,5\",café\n\"-2000,25\",b\n?,café\n",
                "size,kind\n1.5,café\n\"-2,000.25\",b\nnull,café\n",
                "size,kind\n1.5,café\n-2000.25,b\n,cafe\u0301\nTotal,\n",
                "sep=|\nsize|kind\n1.5|café\n-2000.25|b\n|café\n",
                "Sizes by kind\n\nsize,kind\n1.5,café\n-2000.25,b\n,café\n",
                "Sizes by kind,\n,\nsize,kind\n1.5,café\n-2000.25,b\n,café\n,\n",
                "Sizes, by kind\nsize;kind\n1.5;café\n-2000.25;b\n;café\n",
                ",size,kind\n0,1.5,café\n1,-2000.25,b\n2,,café\n",
                "\"size\",\"kind\"\n\"1\",1.5,\"café\"\n\"2\",-2000.25,\"b\"\n\"3\",NA,\"café\"\n",
                "size kind\n1.5 café\n-2000.25 b\nNA café\n",
                "Sizes of each kind\n\n    size \tkind\n     1.5   café # odd\n# a \"remark\n-2000.25   b  \n       ?   café",
                "\"size\" \"kind\"\n\"1\" 1.5 \"café\"\n\"7\" -2000.25 \"b\"\n\"3\" NA \"café\"\n",
                "size kind\n1,5 café\n-2000,25 b\nNA café\n",
                "size\tkind\n1.5\t\tcafé\n-2000.25\tb\nNA\t\t\tcafé\n",
                "# made today\n# size kind\n1.5 café\n-2000.25 b\nnan café\n",
                "# one,\"two\n%\n#three,four\nsize,kind\n1.5,café\n# a gap\n# 7,b\n#8\n-2000.25,b\n#N/A,café\n# end\n",
                "size,kind,,\n1.5,café,,\n-2000.25,b,,\n,café,,\n",
                "size,kind\n1.5,café,\n-2000.25,b,\n,café,\n",
                " size , \"kind\" \n 1.5\u00A0, \"café\"\n-2000.25 , b\n , café \n"
            })
    void eachSpellingIsTheCleanTable(String text) {
        assertClean(read(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252"})
    void eachEncodingIsTheCleanTableGzippedOrNot(String encoding) throws IOException {
        byte[] bytes = CLEAN.replace("\n1.5", "\n".repeat(100_000) + "1.5").getBytes(Charset.forName(encoding));
        assertClean(read(bytes, TableFormat.detect()));
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        }
        assertClean(read(zipped.toByteArray(), TableFormat.detect()));
        assertThatThrownBy(() -> read(Arrays.copyOf(zipped.toByteArray(), zipped.size() - 9), TableFormat.detect()))
                .hasMessageContaining("cut short");
    }

    @Test
    void aHeaderIsToldFromData() {
        assertThat(read("1.5,a\n2,b\n3,a\n").rowCount()).isEqualTo(3);
        assertThat(read("1.5,,7\n2,3,4\n").rowCount()).isEqualTo(2);
        assertThat(read("0,1,2,3,4,y\n9,9,9,9,9,a\n").columnNames()).endsWith("y");
        assertThat(read("1,5;2,5\n3,5;4\n").column("1").numbers()).containsExactly(2.5, 4);
    }

    @Test
    void whatIsAmbiguousNamesTheOptionThatSettlesIt() {
        byte[] thousands = "a;b\n1,234;2\n".getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> read(thousands, TableFormat.detect()))
                .hasMessageContainingAll("line 2", "'1,234'", "withDecimalMark");
        assertThat(read(thousands, TableFormat.detect().withDecimalMark(','))
                        .column("a")
                        .numbers())
                .containsExactly(1.234);
        assertThat(read(thousands, TableFormat.detect().withDecimalMark('.'))
                        .column("a")
                        .numbers())
                .containsExactly(1234);
        assertThatThrownBy(() -> read("north,7\nsouth,9\n")).hasMessageContaining("withHeader");
        assertThatThrownBy(() -> read("x\n1,5\n2,5\n")).hasMessageContaining("withDelimiter");
        assertThatThrownBy(() -> Schema.infer(read("a,b\n5%,1\n7%,2\n"), List.of("a")))
                .hasMessageContainingAll("line 2", "'5%'", "categorical");
    }

    @Test
    void lookAlikesStayApartInTrainingAndMeetTheirLevelLater() {
        Table training = read("g,n\nAa,1\naa,2\nBB,3\n");

        assertThat(Schema.infer(training, List.of("g")).rows(read("g,n\nbb.,1\naa,1\nAA,1\n")))
                .extracting(row -> row[0])
                .containsExactly(1.0, 2.0, Variable.OTHER);
        assertThatThrownBy(() -> Schema.infer(
                        read(IntStream.range(0, 60)
                                .mapToObj(i -> i % 15 + " mm")
                                .collect(Collectors.joining("\n", "a\n", ""))),
                        List.of("a")))
                .hasMessageContaining("'0 mm'");
    }

    @Test
    void aReaderGivesTheRowsInPartsWithTheirSpelling() {
        try (TableReader reader = TableReader.open(
                new ByteArrayInputStream("a\n1.50\n007\n3\n".getBytes(StandardCharsets.UTF_8)),
                "t",
                TableFormat.detect())) {
            assertThat(reader.next(2).orElseThrow().column("a").cells()).containsExactly("1.50", "007");
            assertThat(reader.next(2).orElseThrow().column("a").numbers()).containsExactly(3);
            assertThat(reader.next(2)).isEmpty();
        }
    }

    @Test
    void aSampleIsSpreadOverTheWholeFileAndKeepsItsRowsWhole() {
        byte[] text = IntStream.range(0, 20_000)
                .mapToObj(i -> i + "," + (i == 19_000 ? "w" : i + ".50"))
                .collect(Collectors.joining("\n", "a,b\n", ""))
                .getBytes(StandardCharsets.UTF_8);
        Table sample = TableReader.open(new ByteArrayInputStream(text), "t", TableFormat.detect())
                .sample(1000, 1);
        double[] numbers = sample.column("a").numbers();
        assertThat(numbers).hasSize(1000).isSorted().doesNotHaveDuplicates();
        assertThat(sample.column("b").cells())
                .isEqualTo(DoubleStream.of(numbers)
                        .mapToObj(i -> i == 19_000 ? "w" : (int) i + ".50")
                        .toList());
        assertThat(TableReader.open(
                                new ByteArrayInputStream(
                                        ("y\n" + "a\n".repeat(5000) + "b\n").getBytes(StandardCharsets.UTF_8)),
                                "t",
                                TableFormat.detect())
                        .sample(2, 1, "y")
                        .column("y")
                        .texts())
                .containsExactly("a", "a", "b");
        // By the inequality of Dvoretzky, Kiefer and Wolfowitz, a larger gap has a chance below 1e-4.
        IntStream.range(0, 1000)
                .forEach(k ->
                        assertThat(Math.abs(numbers[k] / 20_000 - k / 1000.0)).isLessThan(0.072));
        assertThat(TableReader.open(new ByteArrayInputStream(text), "t", TableFormat.detect())
                        .sample(50_000, 1)
                        .rowCount())
                .isEqualTo(20_000);
    }

    @Test
    void libsvmKeepsItsIndicesAndSkipsItsExtras() {
        assertThat(read("1 0:5 2:7").sparseRows().get(0).toDense(3)).containsExactly(5, 0, 7);
        assertThat(read("1 2:7").sparseRows().get(0).toDense(3)).containsExactly(0, 0, 7);
        Table table = read("# comments\r\n2 qid:9000000000 1:0.5\t3:4 # more\r\n-1\r\n\r\n+1 3:1e0 1:2\r\n");
        assertThat(table.sparseRows())
                .containsExactly(
                        SparseVector.fromDense(0, 0.5, 0, 4),
                        SparseVector.fromDense(),
                        SparseVector.fromDense(0, 2, 0, 1));
        assertThat(table.column("label").numbers()).containsExactly(2, -1, 1);
        assertThat(read("time,x\n12:30,1\n").isSparse()).isFalse();
        for (String bad : List.of("1 1:2 1:5", "1 4294967297:1", "1 1:1d", "1 -1:1", "1 5")) {
            assertThatThrownBy(() -> read("1 1:1\n" + bad))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("line 2");
        }
    }

    @Test
    void theLimitsAreRefused() {
        assertThatThrownBy(() -> read("a\n" + "x".repeat(4_000_001)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> read("1,".repeat(100_001))).hasMessageContaining("100,000 cells");
        assertThatThrownBy(() -> read("a,b\n1,\u00002")).hasMessageContaining("isn't text");
    }

    @Test
    void codesKeepTheirSpellingInWholeTablesAndInParts() {
        List<String> codes = List.of("250.1", "250.10", "008.45", "-0.50", "007", "1e5", "0.000001", "V70");
        String text = "c\n" + String.join("\n", codes) + "\n";
        assertThat(read(text).column("c").texts()).isEqualTo(codes);
        assertThat(read(text).column("c").parse(cell -> cell)).isEqualTo(codes);
        Schema schema = Schema.infer(read(text), List.of("c"), List.of("c"));
        try (TableReader reader = TableReader.open(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "t", TableFormat.detect())) {
            assertThat(schema.rows(reader.next(9).orElseThrow()))
                    .extracting(row -> schema.variables().get(0).levels().get((int) row[0]))
                    .isEqualTo(codes);
        }
    }

    @Test
    void levelsInTheirStandardSpellingMeetEverySpellingOfTheirNumber() {
        Schema earlier = Schema.of(List.of(Variable.category("c", List.of("2134", "250.1", "V70"))));
        Table table = read("c\n02134\n250.10\nV70\n250.2\n");
        assertThat(earlier.rows(table)).extracting(row -> row[0]).containsExactly(0.0, 1.0, 2.0, Variable.OTHER);
        assertThat(earlier.warnings(table))
                .containsExactly("t: column 'c': took '02134' for '2134', '250.10' for '250.1'.");
    }

    @ParameterizedTest
    @CsvSource({
        "425a6839314159265359, bzip2",
        "fd377a585a000004e6d6, xz",
        "50415231150415201524, Parquet",
        "934e554d505901007600, .npy",
        "d0cf11e0a1b11ae10000, .xls"
    })
    void aBinaryFormatIsNamed(String start, String name) {
        assertThatThrownBy(() -> read(HexFormat.of().parseHex(start), TableFormat.detect()))
                .hasMessageContaining(name);
    }

    @Test
    void aTextFormatThatIsNoTableIsNamed() {
        assertThatThrownBy(() -> read("{\"a\": 1, \"b\": 2}\n{\"a\": 3, \"b\": 4}\n"))
                .hasMessageContaining("JSON Lines");
        assertThatThrownBy(() -> read("1,2 1:1 2:0.5\n2 1:0.1 3:1\n")).hasMessageContaining("multi-label");
        assertThatThrownBy(() -> read("2 1:0.1 3:1\n1,2 1:1 2:0.5\n")).hasMessageContainingAll("multi-label", "line 2");
        String gram = "1 0:1 1:4 2:6 3:1\n-1 0:2 1:6 2:18 3:0\n1 0:3 1:1 2:0 3:1\n";
        assertThatThrownBy(() -> read(gram)).hasMessageContaining("precomputed kernel");
        assertThat(read(gram.replace("1:6", "1:5")).sparseRows()).hasSize(3);
        assertThat(read("PAR1,BZh9\n1,2\n").rowCount()).isEqualTo(1);
    }

    @Test
    void spacesSeparateNumbersButNotOneColumnOfText() {
        assertThat(read("72 218\n66 227\n20 186\n").column("1").numbers()).containsExactly(218, 227, 186);
        assertThat(read("1,5 2,5\n3,5 4,5\n").column("1").numbers()).containsExactly(2.5, 4.5);
        assertThat(read("18.0  8\t\"a, b\"\n15.0  6\t\"a, b\"\n").column("2").texts())
                .containsOnly("a, b");
        assertThat(read("\"x\"\n\"1\" \"a \\\"b\\\"\"\n\"2\" \"c\"\n")
                        .column("x")
                        .texts())
                .containsExactly("a \"b\"", "c");
        assertThat(read("price\n72 218\n66 227\n").column("price").numbers()).containsExactly(72218, 66227);
        assertThat(read("id,at\n1,2 3\n2,4 5\n").column("at").texts()).containsExactly("2 3", "4 5");
        assertThat(read("a;b\n72 218;1\n66 227;2\n").column("a").numbers()).containsExactly(72218, 66227);
        assertThat(read("full text\nred wine\nold cheese\n").columnNames()).containsExactly("full text");
        assertThatThrownBy(() -> read("a b c\n1 2 3\n4 5\n6 7 8\n")).hasMessageContainingAll("line 3", "2 cells");
    }

    @Test
    void aHashStartsACommentOnlyWhereItStartsNoValue() {
        assertThat(read("# remark\n".repeat(30) + "x,y\n1,2\n").column("y").numbers())
                .containsExactly(2);
        assertThat(read("#id,y\n1,2\n").columnNames()).containsExactly("#id", "y");
        assertThat(read("# x,y\n1,2\n").column("x").name()).isEqualTo("# x");
        assertThat(read("c,y\n#f00,1\n# remark\nred,2\n").column("c").texts()).containsExactly("#f00", "red");
    }

    @Test
    void whatOnlyLooksLikeACommentOrAGapIsKept() {
        assertThat(read("unit,y\n1A,1\n2B,2\n#4,3\n#n/a,4\n").rowCount()).isEqualTo(4);
        assertThat(read("# of doors,colour\ntwo,red\nfour,red\n").rowCount()).isEqualTo(2);
        assertThat(read("% fat,x\nNone,1\n2,2\n3,3\n").rowCount()).isEqualTo(3);
        assertThat(read("price\ty\n1 100\t0\n2 200\t1\n").column("price").numbers())
                .containsExactly(1100, 2200);
        assertThat(read(",y\n2024-01-01,5\n").columnNames()).containsExactly("date", "y");
    }

    @Test
    void aShortHeaderNeedsAnIndex() {
        assertThatThrownBy(() -> read("when  x  y\n2024-01-01 00:00 1 2\n2024-01-02 00:00 3 4\n"))
                .hasMessageContainingAll("3 names", "4 cells", "quotes");
        assertThatThrownBy(() -> read("year,month,level\n2001,1,10.5,-1\n2001,2,11.5,-1\n2002,1,13.5,-1\n"))
                .hasMessageContainingAll("3 names", "4 cells");
    }

    @Test
    void aPointThatMaySeparateThousandsIsMentioned() {
        assertThat(read("a;b\n950;1\n1.100;2\n").warnings())
                .singleElement()
                .asString()
                .contains("line 3", "'1.100'");
        assertThat(read("a\tb\n950\t1\n1.100\t2\n").warnings()).hasSize(1);
        assertThat(read("a;b\n950;0.5\n1.100;2\n").warnings()).isEmpty();
        assertThat(read("a,b\n9.500,1\n1.100,2\n").warnings()).isEmpty();
    }
}
