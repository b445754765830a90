package dev.gramian.io.internal;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;

/** What people write in a cell that has no value, and what they vary by accident in one that has. */
public final class Spelling {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", "?", ".");
    private static final int LONGEST_MISSING = 4;
    private static final Set<String> NO_NUMBER = Set.of("none", "nil", "missing", "-", "--", "n.a.");

    private Spelling() {}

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
