package dev.gramian.cli.input;

import dev.gramian.cli.console.Wording;
import dev.gramian.io.Column;
import dev.gramian.io.internal.Spelling;
import dev.gramian.machines.internal.Identifiers;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Warnings of columns that may not be what they seem. */
public final class ColumnWarnings {

    private ColumnWarnings() {}

    /** Warns of whole numbers, all different, that count up by 1 or are under a name such as {@code id}. */
    static Optional<String> identifier(Column column) {
        return column.numberCount() == column.size() && Identifiers.areNumbers(column.name(), column.numbers())
                ? Optional.of("Column '" + column.name()
                        + "' looks like a row identifier. If it is, leave it out with --ignore.")
                : Optional.empty();
    }

    /** Warns of two levels that differ only in letter case, width or closing punctuation. */
    static Optional<String> lookAlikes(String column, Collection<String> levels) {
        Map<String, String> seen = new HashMap<>();
        for (String level : levels) {
            String earlier = seen.putIfAbsent(Spelling.folded(level), level);
            if (earlier != null) {
                return Optional.of("Column '" + column + "' has both '" + earlier + "' and '" + level
                        + "', which count as different. If they aren't, spell them alike.");
            }
        }
        return Optional.empty();
    }

    /** Warns of a label's look-alike classes, and of a few words among its numbers. */
    public static Stream<String> ofLabel(Column label) {
        int words = label.size() - label.numberCount();
        if (words == 0) {
            return Stream.empty();
        }
        return Stream.concat(
                lookAlikes(label.name(), new TreeSet<>(label.texts())).stream(),
                words < label.numberCount() / 10
                        ? Stream.of("Column '" + label.name() + "' has " + Wording.count(words, "word")
                                + " among its numbers. Each different one is a class.")
                        : Stream.empty());
    }

    /** Says whether a column is text that is nearly all different. Amounts such as $1,250 are no text. */
    public static boolean isTextIdentifier(Column column) {
        int known = column.size() - column.missingCount();
        return 2 * column.numberCount() < known
                && Identifiers.areLevels(
                        column.cells().stream()
                                .filter(cell -> !Spelling.isMissing(cell.strip()))
                                .distinct()
                                .count(),
                        known)
                && 2 * amountCount(column) < known;
    }

    private static long amountCount(Column column) {
        return column.cells().stream()
                .filter(cell -> Spelling.isFormattedNumber(cell.strip()))
                .count();
    }
}
