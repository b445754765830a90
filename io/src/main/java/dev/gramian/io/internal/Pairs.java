package dev.gramian.io.internal;

/** The pairs of an SVM's classes, in the order (0, 1), (0, 2) and so on, and then (1, 2). */
public final class Pairs {
    private Pairs() {}

    /** Returns the place of the pair of two different classes, in either order. */
    public static int index(int a, int b, int classes) {
        long first = Math.min(a, b);
        return (int) (first * classes - first * (first + 1) / 2 + Math.max(a, b) - first - 1);
    }
}
