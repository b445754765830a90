package dev.gramian.kernels.internal.proof;

import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.kernels.internal.symbolic.Term;
import java.math.BigInteger;
import org.hipparchus.fraction.BigFraction;

/**
 * What is known of a function: the dimensions in which it has a property, and those in which it hasn't.
 *
 * @param holdsUpTo it holds in this many dimensions and in fewer: 0 for none, or {@link #ALL}
 * @param failsFrom it fails in this many and in more: {@link #ALL} for some that isn't known, or {@link #NONE}
 */
public record Finding(Property property, int holdsUpTo, int failsFrom) {
    public static final int ALL = Restriction.ALL;
    public static final int NONE = 0;

    /** Larger finite dimensions aren't told apart. */
    private static final int MOST_COUNTED = 1_000_000_000;

    static Finding holds(Property property, int dimension) {
        return new Finding(property, dimension, NONE);
    }

    static Finding fails(Property property, int dimension) {
        return new Finding(property, NONE, dimension);
    }

    /** Says that a function is positive semi-definite exactly in the dimensions that are at most a limit. */
    static Finding exactly(BigFraction limit) {
        if (limit.compareTo(new BigFraction(MOST_COUNTED)) > 0) {
            return new Finding(Property.POSITIVE, MOST_COUNTED, ALL);
        }
        int greatest = Term.floor(limit).max(BigInteger.ZERO).intValue();
        return new Finding(Property.POSITIVE, greatest, greatest + 1);
    }

    /** Says whether it refutes a claim about some dimension, or about {@link #ALL}. */
    public boolean refutes(int dimension) {
        return failsFrom != NONE && failsFrom <= dimension;
    }

    /** Says whether it settles every dimension. */
    public boolean isSharp() {
        return holdsUpTo == ALL || failsFrom == holdsUpTo + 1;
    }

    /** Returns the words that follow the function in a sentence. */
    @Override
    public String toString() {
        if (property != Property.POSITIVE && property != Property.CONDITIONAL) {
            return "is " + property;
        }
        if (holdsUpTo == NONE) {
            return "is not " + property + " in "
                    + (failsFrom == ALL
                            ? "every dimension"
                            : failsFrom == 1 ? "any dimension" : Numbers.count(failsFrom) + " or more dimensions");
        }
        return "is " + property + " in "
                + (holdsUpTo == ALL
                        ? "every dimension"
                        : (holdsUpTo == 1 ? "" : "up to ") + Numbers.count(holdsUpTo, "dimension"))
                + (failsFrom == NONE
                        ? ""
                        : ", and not in " + (failsFrom == ALL ? "every dimension" : Numbers.count(failsFrom)));
    }
}
