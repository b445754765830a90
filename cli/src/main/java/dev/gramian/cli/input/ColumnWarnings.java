package dev.gramian.cli.input;

import dev.gramian.cli.console.Wording;
import dev.gramian.io.Column;
import dev.gramian.io.internal.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Warnings of columns that may not be what they seem. */
public final class ColumnWarnings {
    private static final int FEWEST_TO_JUDGE = 20;
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?i:(.*[\\W_])?(id|key|index|row|no\\.?|nr|serial))|.*[a-z]I[dD]");

    private ColumnWarnings() {}

    /** Warns of whole numbers, all different, that count up by 1 or are under a name such as {@code id}. */
    static Optional<String> identifier(Column column) {
        if (column.size() < FEWEST_TO_JUDGE || column.numberCount() < column.size()) {
            return Optional.empty();
        }
        double[] numbers = column.numbers();
        boolean counts =
                IntStream.range(0, numbers.length).allMatch(row -> numbers[row] == Math.rint(numbers[0]) + row);
        boolean named = IDENTIFIER.matcher(column.name()).matches()
                && DoubleStream.of(numbers)
                                .filter(number -> number == Math.rint(number))
                                .distinct()
                                .count()
                        == numbers.length;
        return counts || named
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
}
