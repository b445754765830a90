package dev.gramian.core.internal.runtime;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the name that a misspelt one was meant to be. */
public final class Suggestions {
    private static final int MOST_LISTED = 12;

    private Suggestions() {}

    /** Returns a sentence that offers the nearest of the names or, if none is near, lists them. */
    public static String offer(String wrong, Collection<String> names) {
        String folded = wrong.toLowerCase(Locale.ROOT);
        String best = null;
        int least = Math.min(wrong.length(), Math.max(2, wrong.length() / 3) + 1);
        for (String name : names) {
            String candidate = name.toLowerCase(Locale.ROOT);
            int distance = folded.length() >= 3 && candidate.startsWith(folded) && !candidate.equals(folded)
                    ? 2
                    : editDistance(folded, candidate);
            if (distance < least) {
                least = distance;
                best = name;
            }
        }
        if (best != null) {
            return "Did you mean '" + best + "'?";
        }
        if (names.isEmpty()) {
            return "There are none.";
        }
        return "The choices are " + names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more." : ".");
    }

    private static int editDistance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
