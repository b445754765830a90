package dev.gramian.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.gramian.cli.console.Wording;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes rows of CSV. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-].*|[\t\r].*", Pattern.DOTALL);

    private static final Pattern NUMBER = Pattern.compile("[+-](\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private Csv() {}

    public static void writeNumbers(PrintWriter out, double[] values) {
        out.append(Arrays.stream(values).mapToObj(Wording::exact).collect(Collectors.joining(",")))
                .append('\n');
    }

    public static void writeTexts(PrintWriter out, List<String> cells) {
        writeRows(out, Stream.of(cells));
    }

    /** Writes text and numbers. What a spreadsheet would run as a formula gets an apostrophe in front, and a number doesn't. */
    public static void writeRows(PrintWriter out, Stream<? extends List<?>> rows) {
        StringWriter lines = new StringWriter();
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(lines);
        rows.forEachOrdered(cells -> {
            csv.writeRecord(cells.stream().map(Csv::text).toList());
            out.append(lines.getBuffer());
            lines.getBuffer().setLength(0);
        });
    }

    private static String text(Object cell) {
        if (cell instanceof Double number) {
            return Wording.exact(number);
        }
        String text = cell.toString();
        return FORMULA.matcher(text).matches() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }
}
