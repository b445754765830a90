package dev.gramian.cli.console;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.DateOrder;
import dev.gramian.io.TableFormat;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle how a file is written, where its start leaves that open. */
public final class FormatOptions {
    @Option(
            names = "--delimiter",
            paramLabel = "CHAR",
            description = "What separates the cells: a character, 'tab' or 'whitespace'. Default: detected.")
    private @Nullable String delimiter;

    @Option(names = "--decimal", paramLabel = "MARK", description = "The decimal mark: '.' or ','. Default: detected.")
    private @Nullable Character decimalMark;

    @Option(
            names = "--header",
            negatable = true,
            description = "Whether the first row names the columns. Default: detected.")
    private @Nullable Boolean header;

    @Option(names = "--skip-lines", paramLabel = "N", description = "The lines above the table. Default: detected.")
    private @Nullable Integer skippedLines;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Default: UTF-8, UTF-16 or Windows-1252, as detected.")
    private @Nullable Charset encoding;

    @Option(
            names = "--missing",
            paramLabel = "WORDS",
            split = ",",
            description = "What stands for no value, besides an empty cell. Default: NA, ? and the like.")
    private @Nullable List<String> missing;

    @Option(
            names = "--date-order",
            paramLabel = "ORDER",
            description = "day-first, month-first or year-first. Default: as the dates show.")
    private @Nullable DateOrder dateOrder;

    @Option(names = "--sheet", paramLabel = "NAME", description = "A workbook's sheet. Default: the first.")
    private @Nullable String sheet;

    public TableFormat format() {
        TableFormat format = TableFormat.detect();
        if ("whitespace".equalsIgnoreCase(delimiter)) {
            format = format.withWhitespaceDelimiter();
        } else if (delimiter != null) {
            String named = delimiter.equalsIgnoreCase("tab") || delimiter.equals("\\t") ? "\t" : delimiter;
            if (named.length() != 1) {
                throw new InvalidInputException(
                        "--delimiter takes one character, 'tab' or 'whitespace', but has '" + delimiter + "'.");
            }
            format = format.withDelimiter(named.charAt(0));
        }
        format = decimalMark == null ? format : format.withDecimalMark(decimalMark);
        format = header == null ? format : format.withHeader(header);
        format = skippedLines == null ? format : format.withSkippedLines(skippedLines);
        format = missing == null ? format : format.withMissingWords(missing);
        format = dateOrder == null ? format : format.withDateOrder(dateOrder);
        format = sheet == null ? format : format.withSheet(sheet);
        return encoding == null ? format : format.withEncoding(encoding);
    }
}
