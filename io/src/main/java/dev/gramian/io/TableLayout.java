package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a table is laid out, as its first rows show.
 *
 * @param skipped the lines above the first row of data
 * @param names one for each cell of a row, which is empty where the header has none
 */
record TableLayout(char delimiter, NumberNotation notation, long skipped, List<String> names, List<String> notes) {
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',', '|');
    private static final Pattern DECLARED = Pattern.compile("\"?sep=(.)\"?[\r\n]");

    static TableLayout of(String start, TableFormat format, String source) {
        Matcher declared = DECLARED.matcher(start);
        boolean declares = declared.lookingAt() && !declared.group(1).equals("\"");
        long above = format.skippedLines != null ? format.skippedLines : declares ? 1 : 0;
        char delimiter = format.delimiter != null
                ? format.delimiter
                : declares ? declared.group(1).charAt(0) : delimiter(start, above);
        List<Row> rows = sample(start, delimiter, above);
        if (rows.isEmpty()) {
            // Reading it in earnest finds any fault that emptied the sample.
            return new TableLayout(delimiter, new NumberNotation('.', false), above, List.of(), List.of());
        }
        int width = usualWidth(rows);
        int titles = format.skippedLines == null ? HeaderDetection.titles(rows, width) : 0;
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
        List<String> names = new ArrayList<>(
                header
                        ? first.cells()
                        : IntStream.range(0, first.width())
                                .mapToObj(Integer::toString)
                                .toList());
        if (header && names.size() == width - 1 && rest.stream().allMatch(row -> row.width() == width)) {
            // R leaves out the name of the index, and some programs end each row of data with a delimiter.
            names.add(rest.stream().allMatch(row -> row.cell(width - 1).isEmpty()) ? width - 1 : 0, "");
        }
        NumberNotation notation = format.decimalMark != null
                ? new NumberNotation(format.decimalMark, true)
                : NumberNotation.of(header ? rest : rows.subList(titles, rows.size()), source);
        List<String> notes =
                titles == 0 ? List.of() : List.of("took what is above line " + first.line() + " for a title");
        return new TableLayout(delimiter, notation, header ? first.line() : first.line() - 1, names, notes);
    }

    private static List<Row> sample(String start, char delimiter, long skipped) {
        RowReader rows = new RowReader(new StringReader(start), delimiter, skipped, "");
        List<Row> sample = new ArrayList<>();
        try {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                sample.add(row);
            }
        } catch (InvalidInputException e) {
            // Under the wrong delimiter quotes make no sense. Under the right one, the fault is met again with its
            // place.
        }
        return sample;
    }

    /** Returns the delimiter that gives the most rows of one width, and more than half of them. */
    private static char delimiter(String start, long skipped) {
        char best = ',';
        long most = 0;
        for (char candidate : DELIMITERS) {
            List<Row> rows = start.indexOf(candidate) < 0 ? List.of() : sample(start, candidate, skipped);
            int width = usualWidth(rows);
            long agreeing = rows.stream().filter(row -> row.width() == width).count();
            if (width > 1
                    && 2 * agreeing
                            >= Math.min(rows.size(), 2 * HeaderDetection.MOST_TITLES) - HeaderDetection.MOST_TITLES
                    && agreeing > most) {
                most = agreeing;
                best = candidate;
            }
        }
        return best;
    }

    private static int usualWidth(List<Row> rows) {
        return rows.stream().collect(Collectors.groupingBy(Row::width, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }
}
