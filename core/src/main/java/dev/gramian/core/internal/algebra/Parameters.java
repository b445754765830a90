package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.parameter.Hyperparameter;

/** The kinds of hyperparameter that the built-in kernels have, each with its range. */
public final class Parameters {
    // The square and the inverse square of a length in this range are ordinary doubles.
    private static final double SHORTEST = 1e-150;
    private static final double LONGEST = 1e150;

    private Parameters() {}

    /** Requires a length or a period that is in range. */
    public static double requireLength(String what, double length) {
        return Require.between(what, Require.positive(what, length), SHORTEST, LONGEST);
    }

    public static Hyperparameter length(String name, double value) {
        return Hyperparameter.of(name, value, Hyperparameter.Role.LENGTH).withRange(SHORTEST, LONGEST);
    }

    public static Hyperparameter period(String name, double value) {
        return Hyperparameter.of(name, value, Hyperparameter.Role.PERIOD).withRange(SHORTEST, LONGEST);
    }

    public static Hyperparameter shape(String name, double value, double least, double most) {
        return Hyperparameter.of(name, value, Hyperparameter.Role.SHAPE).withRange(least, most);
    }

    public static Hyperparameter positive(String name, double value) {
        return shape(name, value, Double.MIN_VALUE, Double.MAX_VALUE);
    }

    public static Hyperparameter nonNegative(String name, double value) {
        return shape(name, value, 0, Double.MAX_VALUE);
    }
}
