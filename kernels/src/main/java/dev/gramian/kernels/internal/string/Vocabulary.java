package dev.gramian.kernels.internal.string;

import java.util.Arrays;

/**
 * Numbers distinct names from 0, in the order in which they are added. The names lie end to end in one buffer and are
 * found by linear probing, which takes a quarter of the memory of a hash map of strings.
 */
final class Vocabulary {
    static final int ABSENT = -1;

    private final StringBuilder letters = new StringBuilder();
    private int[] starts = new int[8];
    private int[] hashes = new int[8];

    /** Each holds a name's number plus 1, or 0. There are twice as many as {@link #starts}. */
    private int[] slots = new int[16];

    private int size;

    int size() {
        return size;
    }

    /** Returns about how much memory it takes, were its arrays no longer than they need be. */
    long bytes() {
        return letters.length() + 16L * size;
    }

    String name(int number) {
        return letters.substring(starts[number], starts[number + 1]);
    }

    /** Returns a name's number, or {@link #ABSENT}. */
    int numberOf(String name) {
        return slots[slotOf(name.hashCode(), name, 0, name.length())] - 1;
    }

    /** Returns the number here of a name of another vocabulary, or {@link #ABSENT}. */
    int numberOf(Vocabulary other, int number) {
        return slots[slotOf(other.hashes[number], other.letters, other.starts[number], other.starts[number + 1])] - 1;
    }

    /** Returns a name's number, which is the next one if the name is new. */
    int add(String name) {
        if (size + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
            hashes = Arrays.copyOf(hashes, starts.length);
            slots = new int[2 * starts.length];
            for (int number = 0; number < size; number++) {
                slots[slotOf(hashes[number], letters, starts[number], starts[number + 1])] = number + 1;
            }
        }
        int slot = slotOf(name.hashCode(), name, 0, name.length());
        if (slots[slot] == 0) {
            hashes[size] = name.hashCode();
            starts[++size] = letters.append(name).length();
            slots[slot] = size;
        }
        return slots[slot] - 1;
    }

    private int slotOf(int hash, CharSequence text, int from, int to) {
        int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 33) & (slots.length - 1);
        while (slots[slot] != 0 && !(hashes[slots[slot] - 1] == hash && spells(slots[slot] - 1, text, from, to))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean spells(int number, CharSequence text, int from, int to) {
        int start = starts[number];
        boolean same = starts[number + 1] - start == to - from;
        for (int k = 0; same && k < to - from; k++) {
            same = letters.charAt(start + k) == text.charAt(from + k);
        }
        return same;
    }
}
