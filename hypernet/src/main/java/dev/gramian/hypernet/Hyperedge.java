package dev.gramian.hypernet;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of variables, with a weight. Its microkernel is the product of their base kernels. It is immutable. */
public final class Hyperedge {
    private final int[] variables;
    private final double weight;

    private Hyperedge(int[] variables, double weight) {
        this.variables = variables;
        this.weight = weight;
    }

    /**
     * {@return an edge of weight 1} With no variables, its microkernel is the constant 1.
     *
     * @param variables their numbers from 0, all different, in any order
     * @throws InvalidInputException if one is negative or repeated
     */
    public static Hyperedge of(int... variables) {
        int[] sorted = IntStream.of(variables)
                .map(v -> Require.atLeast("An edge's variable", v, 0))
                .sorted()
                .distinct()
                .toArray();
        if (sorted.length < variables.length) {
            throw new InvalidInputException(
                    "The edge " + Values.brief(Arrays.toString(variables)) + " repeats a variable.");
        }
        return new Hyperedge(sorted, 1);
    }

    /**
     * {@return this edge with another weight}
     *
     * @param weight {@code μ}, finite and at least 0
     * @throws InvalidInputException if it isn't
     */
    public Hyperedge withWeight(double weight) {
        return new Hyperedge(variables, Require.nonNegative("An edge's weight", weight));
    }

    /** {@return its variables, in increasing order} */
    public int[] variables() {
        return variables.clone();
    }

    /** {@return the number of its variables} */
    public int order() {
        return variables.length;
    }

    /** {@return its weight} */
    public double weight() {
        return weight;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hyperedge that && Arrays.equals(variables, that.variables) && weight == that.weight;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(variables) + Double.hashCode(weight);
    }

    @Override
    public String toString() {
        return (weight == 1 ? "" : Numbers.exact(weight) + "*") + Arrays.toString(variables);
    }

    /** Refuses weights that aren't one for each of some things. */
    static void requireOneEach(String name, double[] weights, String things, int count) {
        Require.that(
                weights.length == count,
                "The number of " + name,
                "that of the " + things + ", " + count,
                weights.length);
    }
}
