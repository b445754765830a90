package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known of how a table is written. Whatever isn't set is worked out from its start. Instances are immutable. */
public final class TableFormat {
    /** The delimiter that stands for any run of spaces and tabs. It is no character of any text. */
    static final char WHITESPACE = '\uFFFF';

    private static final TableFormat DETECT = new TableFormat(null, null, null, null, null, null, Conventions.NONE);

    final @Nullable Charset encoding;
    final @Nullable Character delimiter;
    final @Nullable Character decimalMark;
    final @Nullable Boolean header;
    final @Nullable Integer skippedLines;
    final @Nullable String sheet;
    final Conventions conventions;

    private TableFormat(
            @Nullable Charset encoding,
            @Nullable Character delimiter,
            @Nullable Character decimalMark,
            @Nullable Boolean header,
            @Nullable Integer skippedLines,
            @Nullable String sheet,
            Conventions conventions) {
        this.sheet = sheet;
        this.conventions = conventions;
        this.encoding = encoding;
        this.delimiter = delimiter;
        this.decimalMark = decimalMark;
        this.header = header;
        this.skippedLines = skippedLines;
    }

    /** {@return the format in which everything is worked out} */
    public static TableFormat detect() {
        return DETECT;
    }

    /**
     * {@return this format with a known encoding} Otherwise it is UTF-8, UTF-16 or Windows-1252.
     *
     * @param encoding the encoding
     */
    public TableFormat withEncoding(Charset encoding) {
        return new TableFormat(
                Objects.requireNonNull(encoding, "encoding"),
                delimiter,
                decimalMark,
                header,
                skippedLines,
                sheet,
                conventions);
    }

    /**
     * {@return this format with a known delimiter} Otherwise it is a tab, a semicolon, a comma, a bar or white space.
     *
     * @param delimiter what separates the cells
     * @throws InvalidInputException if it is a quote or a line end
     */
    public TableFormat withDelimiter(char delimiter) {
        if ("\"\r\n\0".indexOf(delimiter) >= 0) {
            throw new InvalidInputException("The delimiter can't be a quote or a line end.");
        }
        return new TableFormat(encoding, delimiter, decimalMark, header, skippedLines, sheet, conventions);
    }

    /** {@return this format with any run of spaces and tabs as its delimiter} */
    public TableFormat withWhitespaceDelimiter() {
        return withDelimiter(WHITESPACE);
    }

    /**
     * {@return this format with a known decimal mark} The other one may then separate thousands.
     *
     * @param mark a point or a comma
     * @throws InvalidInputException if it is neither
     */
    public TableFormat withDecimalMark(char mark) {
        if (mark != '.' && mark != ',') {
            throw new InvalidInputException("The decimal mark must be a point or a comma, but is '" + mark + "'.");
        }
        return new TableFormat(encoding, delimiter, mark, header, skippedLines, sheet, conventions);
    }

    /**
     * {@return this format with or without a header}
     *
     * @param header whether the first row names the columns; if not, they are named {@code 0}, {@code 1} and so on
     */
    public TableFormat withHeader(boolean header) {
        return new TableFormat(encoding, delimiter, decimalMark, header, skippedLines, sheet, conventions);
    }

    /**
     * {@return this format with a known number of lines above the table} Otherwise any title is recognised.
     *
     * @param lines at least 0, counting blank ones
     * @throws InvalidInputException if it is negative
     */
    public TableFormat withSkippedLines(int lines) {
        return new TableFormat(
                encoding,
                delimiter,
                decimalMark,
                header,
                Require.atLeast("The number of lines to skip", lines, 0),
                sheet,
                conventions);
    }

    /**
     * {@return this format with its own words for a missing value} They replace {@code NA}, {@code ?} and the like, which can then
     * be levels or classes. An empty cell is always missing, and so is such a word among numbers.
     *
     * @param words as they are written; a number such as -999 stands for all its spellings
     */
    public TableFormat withMissingWords(List<String> words) {
        return new TableFormat(
                encoding, delimiter, decimalMark, header, skippedLines, sheet, conventions.withMissing(words));
    }

    /**
     * {@return this format with a known order of day and month} Otherwise a date such as 13/01/2024 must show it.
     *
     * @param order the order
     */
    public TableFormat withDateOrder(DateOrder order) {
        return new TableFormat(
                encoding, delimiter, decimalMark, header, skippedLines, sheet, conventions.withDateOrder(order));
    }

    /**
     * {@return this format with a workbook's sheet} Otherwise it is the first that is visible and has cells.
     *
     * @param name the sheet's name
     */
    public TableFormat withSheet(String name) {
        return new TableFormat(
                encoding,
                delimiter,
                decimalMark,
                header,
                skippedLines,
                Objects.requireNonNull(name, "name"),
                conventions);
    }
}
