package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.io.internal.Spelling;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a table of text: finds its delimiter, and where its comments end. */
final class DelimitedText {
    private static final Pattern DECLARED = Pattern.compile("\"?sep=(.)\"?[\r\n]");

    private DelimitedText() {}

    static RowSource open(GuardedReader text, TableFormat format, String source) {
        String start = text.start();
        Matcher declared = DECLARED.matcher(start);
        boolean declares = declared.lookingAt() && !declared.group(1).equals("\"");
        List<String> comments = format.skippedLines == null ? Comments.leading(start) : List.of();
        long above = format.skippedLines != null ? format.skippedLines : declares ? 1 : comments.size();
        char delimiter = format.delimiter != null
                ? format.delimiter
                : declares ? declared.group(1).charAt(0) : DelimiterDetection.of(start, above);
        List<Row> rows = Comments.without(RowReader.sample(start, delimiter, above));
        int rowLike = delimiter == TableFormat.WHITESPACE ? 0 : rowsAmong(comments, rows, delimiter);
        if (rowLike > 0) {
            above -= rowLike;
            rows = Comments.without(RowReader.sample(start, delimiter, above));
        }
        TableLayout layout = TableLayout.of(rows, delimiter, format, source);
        if (delimiter == TableFormat.WHITESPACE) {
            requireRowNames(layout, rows, start, source);
        }
        if (delimiter == TableFormat.WHITESPACE && !comments.isEmpty() && !Boolean.FALSE.equals(format.header)) {
            layout = withCommentedHeader(layout, comments, rows, delimiter);
        }
        return new DenseSource(
                new RowReader(text, delimiter, above, Math.max(above, layout.skipped()), source), layout, source);
    }

    /** Counts the last lines that start as comments do, but are the header or data. */
    private static int rowsAmong(List<String> comments, List<Row> rows, char delimiter) {
        if (comments.isEmpty()
                || rows.isEmpty()
                || (rows.get(0).cells().stream().noneMatch(cell -> !cell.isEmpty() && Spelling.isMissingNumber(cell))
                        && HeaderDetection.isAboveNumbers(rows.get(0), rows.subList(1, rows.size())))) {
            return 0;
        }
        int width = HeaderDetection.usualWidth(rows);

        int count = 0;
        for (; count < (Comments.firstColumnIsNumeric(rows) ? 1 : comments.size()); count++) {
            String line = comments.get(comments.size() - 1 - count);
            boolean remark = line.strip().matches("[#%]++\\s.*");
            if (cells(line, delimiter).size() != width
                    || (remark && (count > 0 || (width == 1 && comments.size() > 1)))) {
                break;
            }
        }
        return count;
    }

    /** A cell too many is more likely half of a timestamp or a phrase than a row's name, unless it is in quotes or a whole number. */
    private static void requireRowNames(TableLayout layout, List<Row> rows, String start, String source) {
        List<Row> data =
                rows.stream().filter(row -> row.line() > layout.skipped()).toList();
        if (!data.isEmpty()
                && layout.names().get(0).isEmpty()
                && !data.stream().allMatch(row -> row.cell(0).matches("\\d+"))
                && start.lines()
                        .skip(data.get(0).line() - 1)
                        .limit(1)
                        .noneMatch(line -> line.strip().startsWith("\""))) {
            throw new InvalidInputException(source + ", line " + layout.skipped() + ": the header has "
                    + Numbers.count(layout.names().size() - 1, "name") + ", but the rows have "
                    + Numbers.count(layout.names().size(), "cell")
                    + ". Name every column, or put quotes round each value that has a space in it.");
        }
    }

    /** NumPy and gnuplot write the header as the last comment. */
    private static TableLayout withCommentedHeader(
            TableLayout layout, List<String> comments, List<Row> rows, char delimiter) {
        List<String> names = cells(comments.get(comments.size() - 1).replaceFirst("\\s*[#%]+", ""), delimiter);
        boolean fits = !rows.isEmpty()
                && layout.skipped() < rows.get(0).line()
                && Set.copyOf(names).size() == names.size()
                && names.size() == layout.names().size()
                && names.stream().noneMatch(NumberNotation::isNumber);
        return fits
                ? layout.withNames(names, "took the comment on line " + comments.size() + " for the header")
                : layout;
    }

    private static List<String> cells(String line, char delimiter) {
        return RowReader.sample(line, delimiter, 0).stream()
                .flatMap(row -> row.cells().stream())
                .toList();
    }
}
