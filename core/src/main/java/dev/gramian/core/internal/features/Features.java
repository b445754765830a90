package dev.gramian.core.internal.features;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.sparse.SparseVector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * An explicit feature map, from inputs to a fixed list of named coordinates. It is what a public {@code FeatureMap}
 * wraps. Its values can be had as dense or as sparse vectors, and {@link #isSparse} says which is cheaper.
 */
public abstract class Features<T> {
    private final int dimension;
    private final boolean sparse;
    private final IntFunction<String> names;

    protected Features(int dimension, boolean sparse, IntFunction<String> names) {
        this.dimension = dimension;
        this.sparse = sparse;
        this.names = names;
    }

    /** Wraps a function whose results are new arrays. */
    public static <T> Features<T> dense(int dimension, IntFunction<String> names, Function<? super T, double[]> map) {
        return new Features<>(dimension, false, names) {
            @Override
            public double[] dense(T input) {
                double[] values = map.apply(input);
                if (values.length != dimension) {
                    throw new InvalidInputException("The feature map has " + Numbers.count(dimension, "coordinate")
                            + ", but this input gives " + values.length + ".");
                }
                for (int i = 0; i < dimension; i++) {
                    if (!Double.isFinite(values[i])) {
                        throw notFinite(name(i), values[i]);
                    }
                }
                return values;
            }
        };
    }

    public static <T> Features<T> sparse(
            int dimension, IntFunction<String> names, Function<? super T, SparseVector> map) {
        return new Features<>(dimension, true, names) {
            @Override
            public double[] dense(T input) {
                FeaturePlan.requireListable(BigInteger.valueOf(dimension), false);
                return sparse(input).toDense(dimension);
            }

            @Override
            public SparseVector sparse(T input) {
                SparseVector values = map.apply(input);
                if (values.extent() > dimension) {
                    throw new InvalidInputException("The feature map has " + Numbers.count(dimension, "coordinate")
                            + ", but this input gives one at index " + (values.extent() - 1) + ".");
                }
                return values;
            }
        };
    }

    public abstract double[] dense(T input);

    public SparseVector sparse(T input) {
        return SparseVector.fromDense(dense(input));
    }

    /** Writes the coordinates of some inputs, one row each. A map with a block path overrides this. */
    public void fill(List<? extends T> inputs, double[][] out, Workspace workspace) {
        for (int i = 0; i < inputs.size(); i++) {
            System.arraycopy(dense(inputs.get(i)), 0, out[i], 0, dimension);
        }
    }

    /** Fills the rows of a range, and names the row of any fault. */
    public final void fill(List<? extends T> rows, int from, int to, double[][] out, Workspace workspace) {
        List<T> some = new ArrayList<>(to - from);
        for (int i = from; i < to; i++) {
            some.add(RowErrors.<T, T>located("Row", i, rows.get(i), row -> row));
        }
        try {
            fill(some, out, workspace);
        } catch (InvalidInputException | NumericalException e) {
            for (int i = from; i < to; i++) {
                RowErrors.<T, double[]>located("Row", i, rows.get(i), this::dense);
            }
            throw e;
        }
    }

    /** The kernel and the rows that a map is made from. */
    public record Source<T>(Evaluable<T> kernel, List<T> rows) {}

    public Optional<Source<T>> source() {
        return Optional.empty();
    }

    /** Says whether the inputs are known to be dense vectors. */
    public boolean takesVectors() {
        return false;
    }

    public final int dimension() {
        return dimension;
    }

    public final boolean isSparse() {
        return sparse;
    }

    public final String name(int index) {
        return names.apply(Objects.checkIndex(index, dimension));
    }

    final Features<T> renamed(IntFunction<String> others) {
        return sparse ? sparse(dimension, others, this::sparse) : dense(dimension, others, this::dense);
    }

    static NumericalException notFinite(String name, double value) {
        return new NumericalException("Feature " + name + " is " + value + ". Scale the inputs.");
    }
}
