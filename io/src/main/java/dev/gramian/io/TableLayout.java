package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.WrittenTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a table is laid out, as its first rows show.
 *
 * @param skipped the lines above the first row of data
 * @param names one for each cell of a row, which is empty where the header has none
 * @param numericFirstColumn whether the first column holds numbers or dates
 */
record TableLayout(
        NumberNotation notation,
        long skipped,
        List<String> names,
        boolean numericFirstColumn,
        List<String> notes,
        List<String> warnings) {

    /** Finds the titles, the header and the notation in some first rows, of which there may be none. */
    static TableLayout of(List<Row> rows, char delimiter, TableFormat format, String source) {
        if (rows.isEmpty()) {
            // Reading it in earnest finds any fault that emptied the sample.
            return new TableLayout(NumberNotation.PLAIN, 0, List.of(), false, List.of(), List.of());
        }
        int width = HeaderDetection.usualWidth(rows);
        int titles = format.skippedLines != null
                ? 0
                : delimiter == TableFormat.WHITESPACE
                        ? HeaderDetection.spacedTitles(rows, width)
                        : HeaderDetection.titles(rows, width);
        Row first = rows.get(titles);
        List<Row> rest = rows.subList(titles + 1, rows.size());
        boolean header = format.header != null ? format.header : HeaderDetection.isHeader(first, rest, source);
        if (titles == 1
                && !header
                && width == 2
                && delimiter == ','
                && format.delimiter == null
                && rest.stream().allMatch(row -> String.join(",", row.cells()).matches("-?\\d+(,\\d+)?"))) {
            throw new InvalidInputException(
                    source + ", line " + first.line()
                            + ": this may be one column with a decimal comma (TableFormat.withDelimiter(';')), or two under a title (TableFormat.withSkippedLines).");
        }
        List<Row> data = header ? rest : rows.subList(titles, rows.size());
        return new TableLayout(
                format.decimalMark != null
                        ? new NumberNotation(format.decimalMark, true)
                        : NumberNotation.of(data, source),
                header ? first.line() : first.line() - 1,
                header
                        ? withDates(names(first, rest, width, source), rest)
                        : IntStream.range(0, first.width())
                                .mapToObj(Integer::toString)
                                .toList(),
                Comments.firstColumnIsNumeric(data),
                titles == 0 ? List.of() : List.of("took what is above line " + first.line() + " for a title"),
                format.decimalMark != null
                        ? List.of()
                        : NumberNotation.doubt(data, delimiter, source).stream().toList());
    }

    /** A series from pandas has its dates as an index with no name, and nothing to learn from without them. */
    private static List<String> withDates(List<String> names, List<Row> rest) {
        return names.size() == 2
                        && names.get(0).isEmpty()
                        && !names.get(1).equals("date")
                        && !rest.isEmpty()
                        && WrittenTime.parse(rest.get(0).cell(0)).isPresent()
                ? List.of("date", names.get(1))
                : names;
    }

    private static List<String> names(Row header, List<Row> rest, int width, String source) {
        List<String> names = new ArrayList<>(header.cells());
        if (names.size() != width - 1 || !rest.stream().allMatch(row -> row.width() == width)) {
            return names;
        }
        // Some programs end each row of data with a delimiter, and R leaves out the name of the index.
        boolean trailing = rest.stream().allMatch(row -> row.cell(width - 1).isEmpty());
        if (!trailing && !HeaderDetection.namesRows(rest)) {
            throw new InvalidInputException(source + ", line " + header.line() + ": the header has "
                    + Numbers.count(names.size(), "name") + ", but the rows have " + Numbers.count(width, "cell")
                    + ", and the first column is no index. Name every column.");
        }
        names.add(trailing ? width - 1 : 0, "");
        return names;
    }

    TableLayout withNames(List<String> others, String note) {
        return new TableLayout(notation, skipped, others, numericFirstColumn, List.of(note), warnings);
    }
}
