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
import java.util.stream.Stream;

/**
 * How a table is laid out, as its first rows show.
 *
 * @param skipped the lines above the first row of data
 * @param names one for each cell of a row, which is empty where the header has none
 */
record Layout(char delimiter, Notation notation, long skipped, List<String> names, List<String> notes) {
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',', '|');
    private static final Pattern DECLARED = Pattern.compile("\"?sep=(.)\"?[\r\n]");
    private static final int MOST_TITLES = 20;

    static Layout of(String start, TableFormat format, String source) {
        Matcher declared = DECLARED.matcher(start);
        boolean declares = declared.lookingAt() && !declared.group(1).equals("\"");
        long above = format.skippedLines != null ? format.skippedLines : declares ? 1 : 0;
        char delimiter = format.delimiter != null
                ? format.delimiter
                : declares ? declared.group(1).charAt(0) : delimiter(start, above);
        List<Row> rows = sample(start, delimiter, above);
        if (rows.isEmpty()) {
            // Reading it in earnest finds any fault that emptied the sample.
            return new Layout(delimiter, new Notation('.', false), above, List.of(), List.of());
        }
        int width = usualWidth(rows);
        int titles = format.skippedLines == null ? titles(rows, width) : 0;
        Row first = rows.get(titles);
        List<Row> rest = rows.subList(titles + 1, rows.size());
        boolean header = format.header != null ? format.header : isHeader(first, rest, source);
        if (titles == 1
                && !header
                && width == 2
                && delimiter == ','
                && format.delimiter == null
                && rest.stream().allMatch(row -> String.join(",", row.cells()).matches("-?\\d+(,\\d+)?"))) {
            throw new InvalidInputException(
                    source + ", line " + first.line()
                            + ": this may be one column with a decimal comma (--delimiter ';'), or two under a title (--skip-lines).");
        }
        List<String> names = new ArrayList<>(
                header
                        ? first.cells()
                        : IntStream.range(0, first.width())
                                .mapToObj(Integer::toString)
                                .toList());
        if (header && names.size() == width - 1 && rest.stream().allMatch(row -> row.width() == width)) {
            // R leaves out the name of the index, and some programs end each row of data with a delimiter.
            names.add(rest.stream().allMatch(row -> row.cells().get(width - 1).isEmpty()) ? width - 1 : 0, "");
        }
        Notation notation = format.decimalMark != null
                ? new Notation(format.decimalMark, true)
                : Notation.of(header ? rest : rows.subList(titles, rows.size()), source);
        List<String> notes =
                titles == 0 ? List.of() : List.of("took what is above line " + first.line() + " for a title");
        return new Layout(delimiter, notation, header ? first.line() : first.line() - 1, names, notes);
    }

    private static List<Row> sample(String start, char delimiter, long skipped) {
        Rows rows = new Rows(new StringReader(start), delimiter, skipped, "");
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
            if (width > 1 && 2 * agreeing >= Math.min(rows.size(), 2 * MOST_TITLES) - MOST_TITLES && agreeing > most) {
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

    private static boolean isWord(String cell) {
        return !Column.isMissing(cell) && !Notation.isNumber(cell);
    }

    /** Counts the first rows that start with words and are mostly empty. Those with more than one cell must have a header under them. */
    private static int titles(List<Row> rows, int width) {
        int count = 0;
        int certain = 0;
        for (; count < Math.min(MOST_TITLES, rows.size() - 1); count++) {
            Row row = rows.get(count);
            boolean lone = row.filled() == 1 && width > 1;
            if (!isWord(row.cells().get(0))
                    || !(lone
                            || 2 * row.filled() <= width
                            || row.width() < width - 1
                            || row.cells().get(0).startsWith("#"))) {
                break;
            }
            certain += certain == count && lone && (row.width() == 1 || width > 2) ? 1 : 0;
        }
        for (; count > certain; count--) {
            Row next = rows.get(count);
            if (next.width() >= width - 1
                    && next.cells().stream().noneMatch(Notation::isNumber)
                    && isAboveNumbers(next, rows.subList(count + 1, rows.size()))) {
                break;
            }
        }
        return count;
    }

    private static Stream<String> column(List<Row> rows, int k) {
        return rows.stream()
                .filter(row -> k < row.width())
                .map(row -> row.cells().get(k));
    }

    private static boolean holdsNumbers(List<Row> rows, int k) {
        return column(rows, k).filter(Notation::isNumber).count()
                > column(rows, k).filter(Layout::isWord).count();
    }

    private static boolean isAboveNumbers(Row first, List<Row> rest) {
        return IntStream.range(0, first.width())
                .anyMatch(k -> isWord(first.cells().get(k)) && holdsNumbers(rest, k));
    }

    private static boolean isHeader(Row first, List<Row> rest, String source) {
        double[] numbers = first.cells().stream()
                .filter(Notation::isNumber)
                .mapToDouble(Decimals::parse)
                .toArray();
        if (numbers.length == 0 || isAboveNumbers(first, rest)) {
            return true;
        }
        int[] words = IntStream.range(0, first.width())
                .filter(k -> isWord(first.cells().get(k)))
                .toArray();
        if (IntStream.of(words)
                .anyMatch(k -> column(rest, k).anyMatch(first.cells().get(k)::equals))) {
            return false;
        }
        // Data frames number their columns from 0, and tables by year count up too.
        boolean counts = IntStream.range(1, numbers.length).allMatch(k -> numbers[k] == numbers[0] + k);
        boolean indexed = first.cells().get(0).isEmpty()
                && IntStream.range(0, rest.size())
                        .allMatch(i -> rest.get(i).cells().get(0).equals(Integer.toString(i)));
        if (counts && (indexed || (numbers.length >= 5 && (numbers[0] == 0 || words.length > 0)))) {
            return true;
        }
        if (words.length > 0 || (counts && numbers.length >= 3 && numbers[0] == 0)) {
            throw new InvalidInputException(source + ", line " + first.line()
                    + ": this may be a header or a row of data. Say which (--header or --no-header).");
        }
        return false;
    }
}
