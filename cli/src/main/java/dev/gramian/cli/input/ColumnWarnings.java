package dev.gramian.cli.input;

import dev.gramian.cli.console.Wording;
import dev.gramian.io.Column;
import dev.gramian.io.internal.Spelling;
import dev.gramian.machines.internal.Identifiers;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Warnings of columns that may not be what they seem. */
public final class ColumnWarnings {

    private static final int ROWS_TO_JUDGE = 100;

    private ColumnWarnings() {}

    /** Warns of whole numbers, all different, that count up by 1 or are under a name such as {@code id}. */
    static Optional<String> identifier(Column column) {
        return column.numberCount() == column.size() && Identifiers.areNumbers(column.name(), column.numbers())
                ? Optional.of("Column '" + column.name()
                        + "' looks like a row identifier. If it is, leave it out with --ignore.")
                : Optional.empty();
    }

    /** Warns of two levels that differ only in letter case, width, closing punctuation or the spelling of a number. */
    static Optional<String> lookAlikes(String column, Collection<String> levels) {
        Map<String, String> seen = new HashMap<>();
        for (String level : levels) {
            String earlier = seen.putIfAbsent(Spelling.folded(Label.of(level).toString()), level);
            if (earlier != null) {
                return Optional.of("Column '" + column + "' has both '" + earlier + "' and '" + level
                        + "', which count as different. If they aren't, spell them alike.");
            }
        }
        return Optional.empty();
    }

    /** Warns of two spellings of a number that count as one class or group. */
    public static Optional<String> merged(Column column) {
        List<String> values = column.texts();
        List<String> written = column.asCategorical().texts();

        Map<String, String> seen = new HashMap<>();
        for (int row = 0; row < values.size(); row++) {
            String earlier = seen.putIfAbsent(values.get(row), written.get(row));
            if (earlier != null && !earlier.equals(written.get(row))) {
                return Optional.of("Column '" + column.name() + "' has both '" + earlier + "' and '" + written.get(row)
                        + "', which count as one number." + ifCodes(column));
            }
        }
        return Optional.empty();
    }

    /** Warns of a number that starts with a zero, among the first rows. One that is short, such as a month, may not matter. */
    static Optional<String> lostZeros(Column label, int fewestDigits) {
        return label.cells().stream()
                .limit(ROWS_TO_JUDGE)
                .filter(cell ->
                        cell.length() >= fewestDigits && cell.charAt(0) == '0' && Character.isDigit(cell.charAt(1)))
                .findFirst()
                .map(cell -> "Column '" + label.name() + "' holds numbers, so '" + cell + "' becomes " + Label.of(cell)
                        + "." + ifCodes(label));
    }

    private static String ifCodes(Column column) {
        return " If they are codes, add --categorical " + Wording.quoted(column.name()) + ".";
    }

    /** Warns of a label's look-alike classes, and of a few words among its numbers. */
    public static Stream<String> ofClasses(Column label) {
        int words = label.size() - label.numberCount();
        if (words == 0 && !label.isCategorical()) {
            return merged(label).or(() -> lostZeros(label, 2)).stream();
        }
        return Stream.concat(
                lookAlikes(label.name(), new TreeSet<>(label.texts())).stream(),
                !label.isCategorical() && words < label.numberCount() / 10
                        ? Stream.of("Column '" + label.name() + "' has " + Wording.count(words, "word")
                                + " among its numbers. Each different one is a class.")
                        : Stream.empty());
    }

    /** Says whether a column is text that is nearly all different. Dates, and amounts such as $1,250, are no text. */
    static boolean isTextIdentifier(Column column) {
        int known = column.size() - column.missingCount();
        return !column.isCategorical()
                && 2 * column.numberCount() < known
                && Identifiers.areLevels(
                        column.cells().stream()
                                .filter(cell -> !Spelling.isMissing(cell.strip()))
                                .distinct()
                                .count(),
                        known)
                && 2 * amountCount(column) < known
                && !column.holdsTimes();
    }

    private static long amountCount(Column column) {
        return column.cells().stream()
                .filter(cell -> Spelling.isFormattedNumber(cell.strip()))
                .count();
    }
}
