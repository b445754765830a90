package dev.gramian.io;

import dev.gramian.io.internal.Spelling;
import dev.gramian.io.internal.WrittenTime;
import java.util.List;

/** Tells comments from the rows that only start as they do, such as a header {@code #id,x} or a colour {@code #ff0000}. */
final class Comments {

    private static final int ROWS_TO_JUDGE = 200;

    private Comments() {}

    /** Returns the first lines, up to the last of them that starts with # or %, unless no others follow. */
    static List<String> leading(String start) {
        List<String> lines = start.lines()
                .takeWhile(line -> line.isBlank() || "#%".indexOf(line.strip().charAt(0)) >= 0)
                .toList();
        int count = lines.size();
        while (count > 0 && lines.get(count - 1).isBlank()) {
            count--;
        }
        return count == 0 || lines.size() == start.lines().count() ? List.of() : lines.subList(0, count);
    }

    /** Returns some rows, less those that start with # and don't have the usual width. */
    static List<Row> without(List<Row> rows) {
        List<Row> plain = rows.stream().filter(row -> !isMarked(row)).toList();
        int width = HeaderDetection.usualWidth(plain);
        return plain.size() < 2
                ? rows
                : rows.stream()
                        .filter(row -> !isMarked(row) || row.width() == width)
                        .toList();
    }

    static boolean isMarked(Row row) {
        return row.isText(0) && row.cell(0).startsWith("#");
    }

    /** Says whether the first column holds only numbers or dates, so that a # can't start one of its values. */
    static boolean firstColumnIsNumeric(List<Row> rows) {
        List<String> cells = rows.stream()
                .limit(ROWS_TO_JUDGE)
                .map(row -> row.cell(0))
                .filter(cell -> !isRemark(cell) && !Spelling.isMissing(cell))
                .toList();
        return !cells.isEmpty()
                && cells.stream()
                        .allMatch(cell -> NumberNotation.isNumber(cell)
                                || WrittenTime.parse(cell).isPresent());
    }

    private static boolean isRemark(String cell) {
        return cell.equals("#") || cell.startsWith("# ");
    }

    /** Says whether a row that fits the table is a comment all the same. */
    static boolean isComment(Row row, boolean numericFirstColumn) {
        return isRemark(row.cell(0)) && (numericFirstColumn || (row.width() > 1 && row.filled() == 1));
    }
}
