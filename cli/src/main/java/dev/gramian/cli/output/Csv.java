package dev.gramian.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.gramian.cli.console.Wording;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes rows of CSV. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-].*|[\t\r].*", Pattern.DOTALL);

    private static final Pattern NUMBER = Pattern.compile("[+-](\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    /** A row may have millions of cells, so it is written in pieces of about this many characters. */
    private static final int LONGEST_PIECE = 1 << 16;

    private Csv() {}

    public static void writeNumbers(PrintWriter out, double[] values) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            line.append(i == 0 ? "" : ",").append(Wording.exact(values[i]));
            if (line.length() > LONGEST_PIECE) {
                out.append(line);
                line.setLength(0);
            }
        }
        out.append(line.append('\n'));
    }

    public static void writeTexts(PrintWriter out, Stream<String> cells) {
        CsvWriter.CsvWriterRecord record = writerTo(out).writeRecord();
        cells.forEachOrdered(cell -> record.writeField(text(cell)));
        record.endRecord();
    }

    private static CsvWriter writerTo(Writer out) {
        return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
    }

    /** Writes text and numbers. What a spreadsheet would run as a formula gets an apostrophe in front, and a number doesn't. */
    public static void writeRows(PrintWriter out, Stream<? extends List<?>> rows) {
        StringWriter lines = new StringWriter();
        CsvWriter csv = writerTo(lines);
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
