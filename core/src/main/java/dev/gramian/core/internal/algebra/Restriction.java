package dev.gramian.core.internal.algebra;

import java.util.Optional;
import java.util.function.Function;

/**
 * One condition that inputs must meet for a kernel to be valid, such as having no negative coordinate.
 *
 * @param kind what the rule looks at, which says whether it can be settled for a whole set of inputs at once
 * @param description the rule in a few words
 * @param violation why an input breaks the rule, with a remedy, or nothing if it doesn't
 */
public record Restriction<T>(Kind kind, String description, Function<T, Optional<String>> violation) {
    /** What a rule looks at. */
    public enum Kind {
        /** A vector's length alone. */
        DIMENSION,
        /** The signs of a vector's coordinates: none may be negative. */
        NON_NEGATIVE,
        /** Which letters a string has, one at a time. */
        LETTERS,
        /** Anything else. */
        OTHER
    }

    <S> Restriction<S> after(Function<? super S, ? extends T> map, Kind newKind, String where) {
        return new Restriction<>(newKind, description + where, x -> violation.apply(map.apply(x)));
    }
}
