package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.function.ToDoubleBiFunction;

/** The types of hyperparameter that the built-in kernels have. Each pairs a range with the check that enforces it. */
public final class Parameters {
    public static final Type FINITE = type(-Double.MAX_VALUE, Double.MAX_VALUE, Require::finite);
    public static final Type NON_NEGATIVE = type(0, Double.MAX_VALUE, Require::nonNegative);
    public static final Type POSITIVE = type(Double.MIN_VALUE, Double.MAX_VALUE, Require::positive);

    /** The square and the inverse square of a length in this range are ordinary doubles. */
    public static final Type LENGTH = positiveBetween(1e-150, 1e150).as(Hyperparameter.Role.LENGTH);

    private Parameters() {}

    /**
     * A role and a range.
     *
     * @param template a hyperparameter of this type, whose name and value mean nothing
     * @param check given what to call a value, returns it or says in words why it is out of range
     */
    public record Type(Hyperparameter template, ToDoubleBiFunction<String, Double> check) {
        public double require(String what, double value) {
            return check.applyAsDouble(what, value);
        }

        public Hyperparameter describe(String name, double value) {
            return template.withName(name).withValue(value);
        }

        /** Returns the same range in another role. */
        public Type as(Hyperparameter.Role role) {
            return new Type(
                    Hyperparameter.of("", template.value(), role).withBounds(template.least(), template.most()), check);
        }

        /** Returns the same type, which tuning leaves alone by default. */
        public Type fixed() {
            return new Type(template.withFixed(true), check);
        }
    }

    private static Type type(double least, double most, ToDoubleBiFunction<String, Double> check) {
        return new Type(Hyperparameter.of("", least, Hyperparameter.Role.SHAPE).withBounds(least, most), check);
    }

    public static Type between(double least, double most) {
        return type(least, most, (what, value) -> Require.between(what, value, least, most));
    }

    /** For limits that are only there to prevent overflow. A value that isn't positive is told just that. */
    public static Type positiveBetween(double least, double most) {
        return type(least, most, (what, value) -> Require.between(what, Require.positive(what, value), least, most));
    }

    public static Type positiveUpTo(int most) {
        String rule = "above 0 and at most " + most;
        return type(
                Double.MIN_VALUE, most, (what, value) -> Require.that(value > 0 && value <= most, what, rule, value));
    }
}
