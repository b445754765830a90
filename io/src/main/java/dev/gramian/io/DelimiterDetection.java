package dev.gramian.io;

import dev.gramian.io.internal.Spelling;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what separates the cells of a table, from its first rows. */
final class DelimiterDetection {
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',', '|');

    /** A cell that is several cells, if white space separates them: two numbers, or something and then a quote. */
    private static final Pattern FUSED = Pattern.compile("[-+.\\d]++\\h++[-+.\\deE\\h]++|[^\"]*\\h\".*");

    private static final int ROWS_TO_JUDGE = 40;

    /** Fewer lines than this may have the same number of words by chance. */
    private static final int FEWEST_OF_WORDS = 10;

    private DelimiterDetection() {}

    /** Returns the delimiter that gives the most rows of one width, and more than half of them, unless white space does better. */
    static char of(String start, long above) {
        char best = ',';
        long most = 0;
        List<Row> split = List.of();
        for (char candidate : DELIMITERS) {
            List<Row> rows = start.indexOf(candidate) < 0 ? List.of() : RowReader.sample(start, candidate, above);
            int width = HeaderDetection.usualWidth(rows);
            long agreeing = rows.stream().filter(row -> row.width() == width).count();
            if (width > 1
                    && 2 * agreeing
                            >= Math.min(rows.size(), 2 * HeaderDetection.MOST_TITLES) - HeaderDetection.MOST_TITLES
                    && agreeing > most) {
                most = agreeing;
                best = candidate;
                split = rows;
            }
        }
        boolean spaced = split.isEmpty()
                ? isTable(
                        spaced(start, above),
                        RowReader.sample(start, ',', above).size() < 2)
                : isDoubtful(split, best) && isRegular(spaced(start, above), split, best);
        return spaced ? TableFormat.WHITESPACE : best;
    }

    private static List<Row> spaced(String start, long above) {
        return Comments.without(RowReader.sample(start, TableFormat.WHITESPACE, above));
    }

    /** Says whether a delimiter leaves cells fused, or gives rows of several widths. */
    private static boolean isDoubtful(List<Row> rows, char delimiter) {
        List<Row> body = rows.subList(Math.min(1, rows.size() - 1), rows.size());
        return (delimiter == '\t' ? body : rows)
                                .stream().map(Row::width).distinct().count()
                        > 1
                || rows.get(0).width() == 1
                || body.stream()
                        .limit(ROWS_TO_JUDGE)
                        .allMatch(row -> row.cells().stream()
                                .anyMatch(cell -> cell.indexOf(' ') > 0
                                        && FUSED.matcher(cell).matches()
                                        && !NumberNotation.isNumber(cell)));
    }

    /** Says whether white space gives rows of one width, and more numbers than another delimiter does, or leaves that only in numbers and phrases. */
    private static boolean isRegular(List<Row> rows, List<Row> split, char other) {
        int width = HeaderDetection.usualWidth(rows);
        return width > 1
                && rows.stream()
                        .skip(width > 2 && rows.get(0).width() == width - 1 ? 1 : 0)
                        .allMatch(row -> row.width() == width)
                && cells(rows).noneMatch(cell -> cell.endsWith(String.valueOf(other)))
                && (numbers(rows) > numbers(split)
                        || cells(rows)
                                .filter(cell -> cell.indexOf(other) >= 0 && cell.indexOf(' ') < 0)
                                .allMatch(NumberNotation::isNumber));
    }

    /**
     * Tells a table that is separated by white space from one column of text.
     *
     * @param notText whether its quotes rule the latter out
     */
    private static boolean isTable(List<Row> rows, boolean notText) {
        int width = HeaderDetection.usualWidth(rows);
        List<Row> body = rows.stream().filter(row -> row.width() == width).toList();
        if (width < 2 || (notText && rows.size() > 1)) {
            return width > 1;
        }
        int first = rows.indexOf(body.get(0));
        boolean headed = first == 0
                || (first == 1 && rows.get(0).width() == width - 1 && (width > 2 || HeaderDetection.countsRows(body)));
        if (!headed
                && first == 1
                && rows.get(0).width() == 1
                && body.get(0).cells().stream().anyMatch(NumberNotation::isNumber)) {
            // One name stands above values such as 1 250 or 39 mm.
            return false;
        }
        List<Row> some = body.subList(Math.min(1, body.size() - 1), Math.min(body.size(), ROWS_TO_JUDGE));
        long numbers = cells(some)
                .filter(cell -> NumberNotation.isNumber(cell) || Spelling.isMissing(cell))
                .count();
        if (2 * numbers > (long) width * some.size()) {
            return 2 * body.size() > rows.size() - first;
        }
        return (headed || HeaderDetection.isAboveNumbers(body.get(0), some))
                && 10 * body.size() >= 9 * (rows.size() - first)
                && (numbers >= some.size()
                        || (width > 2
                                && body.size() >= FEWEST_OF_WORDS
                                && !body.get(1).cell(0).startsWith("(")));
    }

    private static Stream<String> cells(List<Row> rows) {
        return rows.stream().limit(ROWS_TO_JUDGE).flatMap(row -> row.cells().stream());
    }

    private static long numbers(List<Row> rows) {
        return cells(rows).filter(NumberNotation::isNumber).count();
    }
}
