package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.ColumnSelection;
import dev.gramian.core.internal.algebra.InputMap;
import dev.gramian.core.internal.algebra.MatrixMap;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A linear map of dense vectors, for {@link Similarity#compose}. Unlike a lambda it can be written down, so the
 * composed kernel keeps its text form and its spectral law.
 */
public final class VectorMap implements UnaryOperator<double[]> {
    private final InputMap<double[], double[]> map;

    private VectorMap(InputMap<double[], double[]> map) {
        this.map = map;
    }

    /**
     * {@return the map that picks some coordinates} Its text form is {@code on(k, 0, 3)}.
     *
     * @param indices at least one, each from 0
     * @throws InvalidInputException if there are none, or one is negative
     */
    public static VectorMap columns(int... indices) {
        return new VectorMap(new ColumnSelection(indices));
    }

    /**
     * {@return {@code x → Ax}} Under the linear kernel that gives {@code x'A'Az}. Its text form is
     * {@code transform(k, [[1, 0], [2, 3]])}.
     *
     * @param matrix {@code A}, by rows; it is copied
     * @throws InvalidInputException if it is empty, ragged or not finite
     */
    public static VectorMap matrix(double[][] matrix) {
        return new VectorMap(new MatrixMap(matrix));
    }

    @SuppressWarnings("unchecked") // A VectorMap is such a function only if it takes an S and gives a T.
    static <S, T> InputMap<S, T> describe(Function<? super S, ? extends T> function) {
        Object candidate = Objects.requireNonNull(function, "map");
        return candidate instanceof VectorMap known ? (InputMap<S, T>) known.map : InputMap.of(function);
    }

    @Override
    public double[] apply(double[] vector) {
        return map.apply(vector);
    }
}
