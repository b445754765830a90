package dev.gramian.kernels.internal.proof;

import java.util.Optional;
import java.util.stream.Stream;

/** The classes of function that a proof speaks of. */
public enum Property {
    POSITIVE("positive semi-definite"),
    CONDITIONAL("conditionally positive definite"),
    /** A formula in r that is completely monotone as a function of r². It may be infinite at 0. */
    MONOTONE("completely monotone in r^2"),
    /** A power series with no negative coefficient, which converges between −1 and 1. */
    SERIES("a non-negative power series between -1 and 1"),
    /** The same, converging everywhere. */
    ENTIRE("a non-negative power series");

    private final String words;

    Property(String words) {
        this.words = words;
    }

    /** Returns the words by which certificates name it, which never change. */
    @Override
    public String toString() {
        return words;
    }

    static Optional<Property> named(String words) {
        return Stream.of(values())
                .filter(property -> property.words.equals(words))
                .findFirst();
    }
}
