package dev.gramian.core.parameter;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import java.util.Objects;

/**
 * A continuous parameter of a kernel, with all that tuning needs to know of it: its role, its range, and whether it is
 * fixed by default. Instances are immutable.
 */
public final class Hyperparameter {
    /** What a parameter does to its kernel. A later release may add a role. */
    public enum Role {
        /** A distance over which the kernel falls, such as a Gaussian's {@code sigma}. */
        LENGTH,
        /** The inverse of a squared length, such as a Gaussian's {@code gamma}. */
        RATE,
        /** A factor on the kernel's values. */
        AMPLITUDE,
        /** A distance after which the kernel repeats. */
        PERIOD,
        /** Anything else, such as a smoothness, an offset or a decay. */
        SHAPE
    }

    private final String name;
    private final double value;
    private final Role role;
    private final double least;
    private final double most;
    private final boolean fixed;

    private Hyperparameter(String name, double value, Role role, double least, double most, boolean fixed) {
        this.name = Objects.requireNonNull(name, "name");
        Require.that(least <= most, "The least value of " + name, "at most the greatest", least);
        this.value = Require.between(name, Require.finite(name, value), least, most);
        this.role = Objects.requireNonNull(role, "role");
        this.least = least;
        this.most = most;
        this.fixed = fixed;
    }

    /**
     * {@return a parameter} A length, a rate or a period must be positive, and an amplitude not negative. A period is
     * fixed by default, since the likelihood has many
     * optima in it, and any other is tuned.
     *
     * @param name its name
     * @param value its value
     * @param role what it does
     * @throws InvalidInputException if the value isn't finite, or doesn't suit the role
     */
    public static Hyperparameter of(String name, double value, Role role) {
        double least = role == Role.SHAPE ? -Double.MAX_VALUE : role == Role.AMPLITUDE ? 0 : Double.MIN_VALUE;
        return new Hyperparameter(name, value, role, least, Double.MAX_VALUE, role == Role.PERIOD);
    }

    /**
     * {@return this parameter with a range} Tuning stays within it, and a value outside it is refused.
     *
     * @param least the least value; {@link Double#MIN_VALUE} allows any positive one
     * @param most the greatest value
     * @throws InvalidInputException if the present value is outside it
     */
    public Hyperparameter withBounds(double least, double most) {
        return new Hyperparameter(name, value, role, least, most, fixed);
    }

    /**
     * {@return this parameter, fixed or tuned by default}
     *
     * @param fixed whether tuning leaves it alone unless it is asked by name
     */
    public Hyperparameter withFixed(boolean fixed) {
        return new Hyperparameter(name, value, role, least, most, fixed);
    }

    /**
     * {@return this parameter with another value}
     *
     * @param value the value
     * @throws InvalidInputException if it is outside the range
     */
    public Hyperparameter withValue(double value) {
        return new Hyperparameter(name, value, role, least, most, fixed);
    }

    /**
     * {@return this parameter under another name}
     *
     * @param name the name
     */
    public Hyperparameter withName(String name) {
        return new Hyperparameter(name, value, role, least, most, fixed);
    }

    /** {@return the name} */
    public String name() {
        return name;
    }

    /** {@return the value} */
    public double value() {
        return value;
    }

    /** {@return what it does} */
    public Role role() {
        return role;
    }

    /** {@return the least value that it may take} */
    public double least() {
        return least;
    }

    /** {@return the greatest value that it may take} */
    public double most() {
        return most;
    }

    /** {@return whether tuning leaves it alone unless it is asked by name} */
    public boolean isFixed() {
        return fixed;
    }

    /** {@return the power of the kernel's length that it is: 1 for a length, −2 for a rate, and 0 for any other} */
    public int lengthPower() {
        return role == Role.LENGTH ? 1 : role == Role.RATE ? -2 : 0;
    }

    /**
     * {@return the value within the range that is nearest to a wanted one}
     *
     * @param wanted any number
     */
    public double clamp(double wanted) {
        return Math.max(least, Math.min(most, wanted));
    }

    @Override
    public String toString() {
        return name + "=" + Numbers.exact(value);
    }
}
