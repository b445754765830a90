package dev.gramian.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.gramian.core.internal.check.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes rows of CSV. */
final class Csv {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-].*|[\t\r].*", Pattern.DOTALL);

    private static final Pattern NUMBER = Pattern.compile("[+-](\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private Csv() {}

    static void writeNumbers(PrintWriter out, double[] values) {
        out.append(Arrays.stream(values).mapToObj(Numbers::exact).collect(Collectors.joining(",")))
                .append('\n');
    }

    /** Writes text. What a spreadsheet would run as a formula gets an apostrophe in front, and a number doesn't. */
    static void writeTexts(PrintWriter out, List<String> cells) {
        StringWriter line = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(line)) {
            csv.writeRecord(cells.stream()
                    .map(cell -> FORMULA.matcher(cell).matches()
                                    && !NUMBER.matcher(cell).matches()
                            ? "'" + cell
                            : cell)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.append(line.getBuffer());
    }
}
