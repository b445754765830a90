package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.ExplicitNode;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.IdentityFeatures;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.sparse.SparseVector;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * An explicit map {@code φ} from inputs to named coordinates. It is a proof that {@code ⟨φ(x), φ(z)⟩} is a kernel.
 *
 * <p>To combine maps, combine their {@linkplain #kernel kernels} and ask the result for its
 * {@linkplain Similarity#featureMap map}. Instances are immutable and thread-safe.
 *
 * @param <T> the type of the inputs
 */
public final class FeatureMap<T> {
    private static final int BLOCK = 128;

    final Features<T> features;

    FeatureMap(Features<T> features) {
        this.features = features;
    }

    /**
     * {@return a dense map}
     *
     * @param <T> the type of the inputs
     * @param names one for each coordinate
     * @param map a deterministic, thread-safe function that gives as many finite values
     */
    public static <T> FeatureMap<T> of(List<String> names, Function<? super T, double[]> map) {
        List<String> copy = List.copyOf(names);
        return new FeatureMap<>(
                Features.dense(copy.size(), copy::get, x -> map.apply(x).clone()));
    }

    /**
     * {@return a sparse map}
     *
     * @param <T> the type of the inputs
     * @param dimension the number of coordinates, at least 0
     * @param names the name of each coordinate, which is asked for only when it is wanted
     * @param map a deterministic, thread-safe function whose indices are below the dimension
     */
    public static <T> FeatureMap<T> ofSparse(
            int dimension, IntFunction<String> names, Function<? super T, SparseVector> map) {
        return new FeatureMap<>(Features.sparse(Require.atLeast("The dimension", dimension, 0), names, map));
    }

    /**
     * {@return the map that leaves a vector as it is, with coordinates {@code x0}, {@code x1} and so on}
     *
     * @param dimension the vectors' length, at least 1
     */
    public static FeatureMap<double[]> identity(int dimension) {
        return new FeatureMap<>(new IdentityFeatures(Require.atLeast("The dimension", dimension, 1)));
    }

    /**
     * {@return {@code φ(input)}, as a new array}
     *
     * @param input the input
     * @throws InvalidInputException if it doesn't fit the map
     * @throws NumericalException if a coordinate isn't finite
     */
    public double[] apply(T input) {
        return features.dense(input);
    }

    /**
     * {@return the features of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    public double[][] applyAll(List<? extends T> rows) {
        return applyAll(rows, Execution.defaults());
    }

    /**
     * {@return the features of each row} They are computed in blocks, on all threads.
     *
     * @param rows the inputs
     * @param execution how to run
     * @throws InvalidInputException if a row doesn't fit the map
     * @throws TooLargeException if the result can't fit the memory budget
     */
    public double[][] applyAll(List<? extends T> rows, Execution execution) {
        int n = rows.size();
        if (isSparse() && n > 0) {
            FeaturePlan.requireListable(BigInteger.valueOf(dimension()), false);
        }
        Memory.require(
                (double) n * dimension(),
                execution,
                "A table of " + Numbers.count(n, "row") + " by " + Numbers.count(dimension(), "feature"),
                "Or take fewer rows at a time.");
        List<T> inputs = new ArrayList<>(rows);
        double[][] all = new double[n][];
        int size = Math.max(1, Math.min(BLOCK, Parallel.blocks(n, execution.threads())));
        Parallel.run(execution, "Features", Parallel.blocks(n, size), (block, workspace) -> {
            double[][] some = new double[Math.min(size, n - block * size)][dimension()];
            features.fill(inputs, block * size, block * size + some.length, some, workspace);
            System.arraycopy(some, 0, all, block * size, some.length);
        });
        return all;
    }

    /**
     * {@return the non-zero coordinates of {@code φ(input)}} It fails as {@link #apply} does.
     *
     * @param input the input
     */
    public SparseVector applySparse(T input) {
        return features.sparse(input);
    }

    /** {@return the number of coordinates} */
    public int dimension() {
        return features.dimension();
    }

    /** {@return whether the map is cheaper through {@link #applySparse}} */
    public boolean isSparse() {
        return features.isSparse();
    }

    /** {@return the names of the coordinates, as an unmodifiable view that makes each when it is read} */
    public List<String> names() {
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                return features.name(index);
            }

            @Override
            public int size() {
                return features.dimension();
            }
        };
    }

    /** {@return {@code ⟨φ(x), φ(z)⟩}} */
    public Kernel<T> kernel() {
        return new Kernel<>(new ExplicitNode<>(features));
    }

    @Override
    public String toString() {
        return "feature map with " + Numbers.count(dimension(), "coordinate");
    }
}
