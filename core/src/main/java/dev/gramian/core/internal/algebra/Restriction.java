package dev.gramian.core.internal.algebra;

import java.util.Optional;
import java.util.function.Function;

/**
 * One condition that inputs must meet for a kernel to be valid, such as having no negative coordinate.
 *
 * @param kind what the rule looks at, which says whether it can be settled for a whole set of inputs at once
 * @param description the rule in a few words
 * @param mostDimensions the greatest length of a vector that it allows, if that is what it looks at
 * @param violation why an input breaks the rule, with a remedy, or nothing if it doesn't
 */
public record Restriction<T>(
        Kind kind, String description, int mostDimensions, Function<T, Optional<String>> violation) {
    /** Stands for every dimension. */
    public static final int ALL = Integer.MAX_VALUE;

    public Restriction(Kind kind, String description, Function<T, Optional<String>> violation) {
        this(kind, description, ALL, violation);
    }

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

    <S> Restriction<S> after(InputMap<S, T> map) {
        return new Restriction<>(
                map.kindOf(kind),
                description + map.where(),
                map.imageLength() <= mostDimensions ? ALL : 0,
                x -> violation.apply(map.apply(x)));
    }
}
