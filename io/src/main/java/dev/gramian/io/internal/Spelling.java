package dev.gramian.io.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What people write in a cell that has no value, and what they vary by accident in one that has. */
public final class Spelling {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", "?", ".");
    private static final int LONGEST_MISSING = 4;
    private static final Set<String> NO_NUMBER = Set.of("none", "nil", "missing", "-", "--", "n.a.");

    private static final Pattern FORMATTED =
            Pattern.compile("[(+\\-−]?\\p{Sc}?\\h?-?\\d[\\d.,'\\h]{0,30}[%\\p{Sc}]?\\)?");

    private Spelling() {}

    /** Says whether a cell is a number, perhaps with a currency, a per cent sign or grouped digits. */
    public static boolean isFormattedNumber(String cell) {
        return FORMATTED.matcher(cell).matches();
    }

    /** Returns the words for a missing value, in the letter cases in which programs write them. */
    public static List<String> usualMissing() {
        return Stream.concat(
                        MISSING.stream().flatMap(word -> Stream.of(word, word.toUpperCase(Locale.ROOT))),
                        Stream.of("NaN", "Null"))
                .distinct()
                .sorted()
                .toList();
    }

    public static boolean isMissing(String cell) {
        return cell.length() <= LONGEST_MISSING && MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Says whether a cell has no value among numbers. Among categories, some of these words may be levels. */
    public static boolean isMissingNumber(String cell) {
        return isMissing(cell) || NO_NUMBER.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Returns text in a normal form of Unicode. ASCII is in all of them, and is spared the loading of their tables. */
    public static String normalized(String text, Normalizer.Form form) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7F) {
                return Normalizer.normalize(text, form);
            }
        }
        return text;
    }

    /** Returns text without letter case, width and closing punctuation. */
    public static String folded(String text) {
        return normalized(text.strip(), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("[.,;]$", "");
    }
}
