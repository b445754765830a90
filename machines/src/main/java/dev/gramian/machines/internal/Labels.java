package dev.gramian.machines.internal;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Labels, checked and numbered by the natural order of their classes. */
public final class Labels<L extends Comparable<? super L>> {
    private final List<L> classes;
    private final int[] codes;

    public Labels(int rows, List<L> labels) {
        classes = List.copyOf(new TreeSet<>(new HashSet<>(Require.labels(rows, labels))));
        requireTwo(classes);
        Map<L, Integer> numbers = new HashMap<>();
        codes = labels.stream()
                .mapToInt(label -> numbers.computeIfAbsent(label, key -> Collections.binarySearch(classes, key)))
                .toArray();
    }

    public static void requireTwo(Collection<?> classes) {
        if (classes.size() < 2) {
            throw new InvalidInputException("Classifying needs at least two classes, but every label is "
                    + classes.iterator().next() + ".");
        }
    }

    public List<L> classes() {
        return classes;
    }

    public int code(int row) {
        return codes[row];
    }

    /** Returns the number of each row's class, in a new array. */
    public int[] codes() {
        return codes.clone();
    }

    /** Returns the rows of each class, in order. */
    public int[][] rowsByClass() {
        return rowsByCode(codes, classes.size());
    }

    /** Returns the rows that have each of some number of codes, in order. */
    public static int[][] rowsByCode(int[] codes, int count) {
        int[] counts = new int[count];
        for (int code : codes) {
            counts[code]++;
        }
        int[][] rows = new int[counts.length][];
        Arrays.setAll(rows, c -> new int[counts[c]]);
        for (int row = codes.length - 1; row >= 0; row--) {
            rows[codes[row]][--counts[codes[row]]] = row;
        }
        return rows;
    }

    /** Returns the first class with the highest score. */
    public static <C> C best(List<C> classes, double[] scores) {
        int best = 0;
        for (int c = 1; c < scores.length; c++) {
            best = scores[c] > scores[best] ? c : best;
        }
        return classes.get(best);
    }
}
