package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.Spelling;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the titles and the header of a table from its data. */
final class HeaderDetection {
    static final int MOST_TITLES = 20;

    private HeaderDetection() {}

    private static boolean isWord(String cell) {
        return !Spelling.isMissing(cell) && !NumberNotation.isNumber(cell);
    }

    /** Counts the first rows that start with words and are mostly empty. Those with more than one cell must have a header under them. */
    static int titles(List<Row> rows, int width) {
        int count = 0;
        int certain = 0;
        for (; count < Math.min(MOST_TITLES, rows.size() - 1); count++) {
            Row row = rows.get(count);
            boolean lone = row.filled() == 1 && width > 1;
            if (!(lone ? isWord(String.join("", row.cells())) : isWord(row.cell(0)))
                    || !(lone
                            || 2 * row.filled() <= width
                            || row.width() < width - 1
                            || row.cell(0).startsWith("#"))) {
                break;
            }
            certain += certain == count && lone && isWord(row.cell(0)) && (row.width() == 1 || width > 2) ? 1 : 0;
        }
        for (; count > certain; count--) {
            Row next = rows.get(count);
            if (next.width() >= width - 1
                    && next.cells().stream().noneMatch(NumberNotation::isNumber)
                    && isAboveNumbers(next, rows.subList(count + 1, rows.size()))) {
                break;
            }
        }
        return count;
    }

    /** With white space between the cells, a title has a cell for each word. It is any first row of the wrong width. */
    static int spacedTitles(List<Row> rows, int width) {
        int count = 0;
        while (count < Math.min(MOST_TITLES, rows.size() - 1)
                && rows.get(count).width() != width
                && isWord(rows.get(count).cell(0))) {
            count++;
        }
        boolean shortHeader = count > 0
                && rows.get(count - 1).width() == width - 1
                && !isAboveNumbers(rows.get(count), rows.subList(count + 1, rows.size()));
        return shortHeader ? count - 1 : count;
    }

    static int usualWidth(List<Row> rows) {
        return rows.stream().collect(Collectors.groupingBy(Row::width, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** Says whether the first cells could be the rows' names: they all differ, and aren't measurements. */
    static boolean namesRows(List<Row> rows) {
        return column(rows, 0).distinct().count() == rows.size()
                && !column(rows, 0).allMatch(cell -> NumberNotation.isNumber(cell) && cell.matches(".*[.,].*"));
    }

    /** Says whether the first cells count from 0 or from 1. */
    static boolean countsRows(List<Row> rows) {
        return countsUp(column(rows, 0).toList());
    }

    /** Says whether some cells count from 0 or from 1. */
    static boolean countsUp(List<String> cells) {
        return IntStream.of(0, 1)
                .anyMatch(first -> IntStream.range(0, cells.size())
                        .allMatch(k -> cells.get(k).equals(Integer.toString(first + k))));
    }

    private static Stream<String> column(List<Row> rows, int k) {
        return rows.stream().filter(row -> k < row.width()).map(row -> row.cell(k));
    }

    private static boolean holdsNumbers(List<Row> rows, int k) {
        return column(rows, k).filter(NumberNotation::isNumber).count()
                > column(rows, k).filter(HeaderDetection::isWord).count();
    }

    static boolean isAboveNumbers(Row first, List<Row> rest) {
        return IntStream.range(0, first.width()).anyMatch(k -> isWord(first.cell(k)) && holdsNumbers(rest, k));
    }

    static boolean isHeader(Row first, List<Row> rest, String source) {
        double[] numbers = first.cells().stream()
                .filter(NumberNotation::isNumber)
                .mapToDouble(Decimals::parse)
                .toArray();
        if (numbers.length == 0 || isAboveNumbers(first, rest)) {
            return true;
        }
        int[] words = IntStream.range(0, first.width())
                .filter(k -> isWord(first.cell(k)))
                .toArray();
        if (IntStream.of(words).anyMatch(k -> column(rest, k).anyMatch(first.cell(k)::equals))) {
            return false;
        }
        // Data frames number their columns from 0, and tables by year count up too.
        boolean counts = IntStream.range(1, numbers.length).allMatch(k -> numbers[k] == numbers[0] + k);
        boolean indexed = first.cell(0).isEmpty()
                && IntStream.range(0, rest.size())
                        .allMatch(i -> rest.get(i).cell(0).equals(Integer.toString(i)));
        if (counts && (indexed || (numbers.length >= 5 && (numbers[0] == 0 || words.length > 0)))) {
            return true;
        }
        if (words.length > 0 || (counts && numbers.length >= 3 && numbers[0] == 0)) {
            throw new InvalidInputException(source + ", line " + first.line()
                    + ": this may be a header or a row of data. Say which (TableFormat.withHeader).");
        }
        return false;
    }
}
