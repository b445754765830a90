package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import java.util.List;
import java.util.Optional;

/**
 * The inputs that a feature map is for: vectors of some dimension, or inputs like some sample rows.
 *
 * <p>Where a map takes its vocabulary from the rows, {@code ⟨φ(x), φ(z)⟩ = k(x, z)} as long as one of the two inputs
 * stays within that vocabulary.
 *
 * @param <T> the type of the inputs
 */
public final class Shape<T> {
    final List<T> sample;

    private Shape(List<T> sample) {
        this.sample = sample;
    }

    /**
     * {@return the shape of dense vectors}
     *
     * @param dimension their length, at least 1
     * @throws InvalidInputException if it is less
     */
    public static Shape<double[]> ofDimension(int dimension) {
        return new Shape<>(List.of(Vectors.ones(Require.atLeast("The dimension", dimension, 1))));
    }

    /**
     * {@return the shape of some rows}
     *
     * @param <T> the type of the inputs
     * @param rows at least one
     * @throws InvalidInputException if there are none
     */
    public static <T> Shape<T> ofRows(List<? extends T> rows) {
        Require.atLeast("The number of sample rows", rows.size(), 1);
        return new Shape<>(Values.snapshots(rows));
    }

    Optional<FeaturePlan<T>> plan(Node<T> node) {
        Inputs.check(node, sample);
        return node.features(sample);
    }
}
