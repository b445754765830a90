package dev.gramian.hypernet.internal.match;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A labelled edge: conditions that must all hold, and the output that it then votes for. Two bounds on one number are a range, and several levels of one category are a set, of which any will do. It is immutable. */
@SuppressWarnings("ArrayRecordComponent") // Compared by content, and never changed once it is made.
public record Edge(int[] conditions, int output) {

    /** Takes over the conditions. */
    public Edge {
        Arrays.sort(conditions);
    }

    public int size() {
        return conditions.length;
    }

    public int condition(int index) {
        return conditions[index];
    }

    /** Returns the edge of those conditions that pass a test. */
    public Edge filter(IntPredicate test) {
        int[] kept = new int[conditions.length];
        int size = 0;
        for (int condition : conditions) {
            if (test.test(condition)) {
                kept[size++] = condition;
            }
        }
        return new Edge(Arrays.copyOf(kept, size), output);
    }

    public Edge withOutput(int other) {
        return other == output ? this : new Edge(conditions.clone(), other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Edge that && output == that.output && Arrays.equals(conditions, that.conditions);
    }

    @Override
    public int hashCode() {
        int hash = output;
        for (int condition : conditions) {
            hash = 0x9E3779B1 * hash + condition;
        }
        return hash;
    }
}
