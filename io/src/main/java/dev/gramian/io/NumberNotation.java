package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How a file writes its numbers.
 *
 * @param grouped whether the other of the point and the comma may separate thousands
 */
record NumberNotation(char mark, boolean grouped) {
    static final NumberNotation PLAIN = new NumberNotation('.', false);
    private static final Pattern POINT =
            Pattern.compile("[+\\-−]?(\\d{1,3}([, '\u00A0\u202F]\\d{3})++|\\d*+)(\\.\\d*+)?([eE][+-]?\\d++)?");
    private static final Pattern COMMA =
            Pattern.compile("[+\\-−]?(\\d{1,3}([. '\u00A0\u202F]\\d{3})++|\\d*+)(,\\d*+)?([eE][+-]?\\d++)?");
    private static final Pattern EITHER = Pattern.compile("[+\\-−]?[1-9]\\d{0,2}[.,]\\d{3}");

    /** Returns the value, or NaN if the cell isn't a finite number in this notation. */
    double parse(String cell) {
        if (cell.isEmpty() || Character.isLetter(cell.charAt(0))) {
            return Double.NaN;
        }
        double plain = Decimals.parse(cell.toCharArray(), 0, cell.length(), mark);
        if (!Double.isNaN(plain)) {
            return plain;
        }
        if (!(mark == ',' ? COMMA : POINT).matcher(cell).matches()
                || (!grouped && cell.indexOf(',') >= 0)
                || isMisgrouped(cell)) {
            return Double.NaN;
        }
        return Decimals.parse(cell.replace('−', '-')
                .replaceAll("[^\\d+\\-eE" + mark + "]", "")
                .replace(',', '.'));
    }

    /** A number that starts with 0 has no thousands. */
    private boolean isMisgrouped(String cell) {
        return cell.matches("[+\\-−]?0.*") && cell.indexOf(mark == ',' ? '.' : ',') >= 0;
    }

    /** Says whether a cell is a number in any notation. */
    static boolean isNumber(String cell) {
        return !Double.isNaN(new NumberNotation('.', true).parse(cell))
                || !Double.isNaN(new NumberNotation(',', true).parse(cell));
    }

    /** A quick test that spares most cells the patterns: three characters follow the place, and then no digit. */
    private static boolean maySeparateThousands(String cell, int at) {
        return at > 0
                && (at + 4 == cell.length() || (at + 4 < cell.length() && !Character.isDigit(cell.charAt(at + 4))));
    }

    /**
     * Returns a warning if points are read as decimal marks with nothing to show that they are, and something to show that
     * they aren't: semicolons, or a column such as 950 and 1.100, which no program writes with a decimal point.
     */
    static Optional<String> doubt(List<Row> rows, char delimiter, String source) {
        Set<Integer> whole = new HashSet<>();
        Map<Integer, String> doubts = new LinkedHashMap<>();
        for (Row row : rows) {
            for (int k = 0; k < row.width(); k++) {
                String cell = row.cell(k);
                if (cell.indexOf('.') < 0 && cell.indexOf(',') < 0) {
                    if (!cell.isEmpty() && cell.length() <= 3 && cell.charAt(0) > '0' && cell.charAt(0) <= '9') {
                        whole.add(k);
                    }
                } else if (cell.indexOf(',') < 0 && EITHER.matcher(cell).matches()) {
                    if (delimiter == ';' || cell.endsWith("0")) {
                        doubts.putIfAbsent(k, ", line " + row.line() + ": read '" + cell);
                    }
                } else if (isNumber(cell)) {
                    return Optional.empty();
                }
            }
        }
        return doubts.entrySet().stream()
                .filter(doubt -> delimiter == ';' || whole.contains(doubt.getKey()))
                .findFirst()
                .map(
                        doubt -> source + doubt.getValue()
                                + "' as having a decimal point, but the point may separate thousands. To settle it, give the decimal mark (TableFormat.withDecimalMark).");
    }

    /** Lets the cells that can be read in only one way decide. */
    static NumberNotation of(List<Row> rows, String source) {
        int points = 0;
        int commas = 0;
        String doubt = "";
        for (Row row : rows) {
            for (String cell : row.cells()) {
                int point = cell.indexOf('.');
                int comma = cell.indexOf(',');
                boolean pointGroups = maySeparateThousands(cell, point);
                boolean commaGroups = maySeparateThousands(cell, comma);
                if ((pointGroups || commaGroups) && EITHER.matcher(cell).matches()) {
                    doubt = doubt.isEmpty() && comma >= 0 ? ", line " + row.line() + ": '" + cell : doubt;
                } else if (point >= 0 || comma >= 0) {
                    points += (comma < 0 || commaGroups) && !Double.isNaN(new NumberNotation('.', true).parse(cell))
                            ? 1
                            : 0;
                    commas += (point < 0 || pointGroups) && !Double.isNaN(new NumberNotation(',', true).parse(cell))
                            ? 1
                            : 0;
                }
            }
        }
        if (points == commas && !doubt.isEmpty()) {
            throw new InvalidInputException(
                    source + doubt
                            + "' may have a decimal comma, or a comma between thousands. Give the decimal mark (TableFormat.withDecimalMark).");
        }
        // With both kinds in the file, neither mark is trusted to separate thousands.
        return commas > points
                ? new NumberNotation(',', points == 0)
                : points > 0 && commas == 0 ? new NumberNotation('.', true) : PLAIN;
    }
}
