package dev.gramian.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.error.InvalidInputException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A table that is written in any layout reads back the same. */
class RoundTripTest {
    enum Layout {
        COMMA,
        SEMICOLON,
        TAB,
        BAR,
        ALIGNED,
        R,
        COMMENTED,
        ARFF,
        SPARSE_ARFF,
        WORKBOOK
    }

    private record Entry(double number, String word, LocalDate day) {}

    private static List<Entry> entries(Random random) {
        // The first row has a number to tell it from the header, and a date that shows the order.
        return IntStream.range(0, 2 + random.nextInt(8))
                .mapToObj(i -> new Entry(
                        i > 1 && random.nextInt(5) == 0
                                ? Double.NaN
                                : (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(20) - 10),
                        "w" + DamagedInputTest.damage("", random.nextLong()).replaceAll("[\0\r\\\\]", "0") + "w",
                        LocalDate.of(
                                1950 + random.nextInt(150),
                                1 + random.nextInt(12),
                                i == 0 ? 25 : 1 + random.nextInt(28))))
                .toList();
    }

    private static String quoted(String word, String escape) {
        return '"' + word.replace("\"", escape + '"') + '"';
    }

    private static String line(Layout layout, int i, Entry entry, String day) {
        String number = Double.isNaN(entry.number) ? "?" : Double.toString(entry.number);
        String csv = quoted(entry.word, "\"");
        String escaped = quoted(entry.word, "\\");
        return switch (layout) {
            case COMMA -> number + "," + csv + "," + day;
            case SEMICOLON -> number.replace('.', ',') + ";" + csv + ";" + day;
            case TAB -> number + "\t" + csv + "\t" + day;
            case BAR -> number + "|" + csv + "|" + day;
            case ALIGNED -> "%25s %20s \t%s ".formatted(number, csv, day);
            case R -> "\"" + (i + 1) + "\" " + number + " " + escaped + " " + day;
            case COMMENTED -> "# row " + i + ",".repeat(i) + "\n" + number + "," + csv + "," + day;
            case ARFF -> number + ", " + escaped.replace("\n", "\\n") + "," + entry.day;
            case SPARSE_ARFF -> "{0 " + number + ", 1 " + escaped.replace("\n", "\\n") + ",2 " + entry.day + "}";
            case WORKBOOK ->
                Workbooks.row(i + 2, Double.isNaN(entry.number) ? null : entry.number, entry.word, entry.day);
        };
    }

    private static String header(Layout layout) {
        return switch (layout) {
            case COMMA -> "n,w,d";
            case SEMICOLON -> "n;w;d";
            case TAB -> "n\tw\td";
            case BAR -> "n|w|d";
            case ALIGNED -> "   n    w    d";
            case R -> "\"n\" \"w\" \"d\"";
            case COMMENTED -> "# A table\n#\nn,w,d";
            case ARFF, SPARSE_ARFF ->
                "@relation r\n@attribute n real\n@attribute w string\n@attribute d date yyyy-MM-dd\n@data";
            case WORKBOOK -> Workbooks.row(1, "n", "w", "d");
        };
    }

    private static Table read(String text) {
        try {
            return TableFormsTest.read(text);
        } catch (InvalidInputException e) {
            throw new AssertionError(text, e);
        }
    }

    @Property(tries = 1000, seed = "1")
    void everyLayoutReadsBack(@ForAll long seed, @ForAll Layout layout) {
        Random random = new Random(seed);
        List<Entry> entries = entries(random);
        DateTimeFormatter days = DateTimeFormatter.ofPattern(
                List.of("uuuu-MM-dd", "dd.MM.uuuu", "M/d/uuuu", "d-MMM-uuuu").get(random.nextInt(4)), Locale.US);
        String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
        String text = IntStream.range(0, entries.size())
                .mapToObj(
                        i -> line(layout, i, entries.get(i), entries.get(i).day.format(days)))
                .collect(Collectors.joining(end, header(layout) + end, random.nextBoolean() ? end : ""));
        Table table = layout == Layout.WORKBOOK
                ? TableFormsTest.read(Workbooks.zip(Workbooks.parts(text)), TableFormat.detect())
                : read(text);
        assertThat(table.columnNames()).as(text).containsExactly("n", "w", "d");
        assertThat(Schema.infer(table, List.of("n", "d"))
                        .withTimeUnit(ChronoUnit.DAYS)
                        .rows(table))
                .as(text)
                .containsExactlyElementsOf(entries.stream()
                        .map(entry -> new double[] {entry.number, (double) entry.day.toEpochDay()})
                        .toList());
        assertThat(table.column("w").texts())
                .as(text)
                .isEqualTo(entries.stream().map(Entry::word).toList());
    }
}
