package dev.gramian.hypernet;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.hypernet.internal.kernel.BaseKernelList;
import dev.gramian.hypernet.internal.kernel.EdgeList;
import dev.gramian.hypernet.internal.kernel.EdgeListNode;
import dev.gramian.hypernet.internal.kernel.EdgeSampling;
import dev.gramian.machines.internal.Targets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * An unbiased estimate of a kernel, from terms that were drawn once for all pairs. It is itself a kernel, and its error
 * falls as the inverse root of the number of terms. Instances are immutable and thread-safe.
 *
 * @param <T> the type of the inputs
 */
public final class RandomizedKernel<T> {
    private static final int HIGHEST_DEGREE = 1000;

    private final Similarity<T> sum;

    /** Gives a pair's terms, in groups within which they are independent and alike. */
    private final BiFunction<T, T, List<double[]>> terms;

    private RandomizedKernel(Similarity<T> sum, BiFunction<T, T, List<double[]>> terms) {
        this.sum = sum;
        this.terms = terms;
    }

    /**
     * {@return an estimate of {@code totalWeight · E φ(x)φ(z)}, for a family of features too large to list}
     *
     * @param <T> the type of the inputs
     * @param family draws one feature {@code φ} in proportion to its weight, using only the generator for chance. The
     *     feature itself must be deterministic and thread-safe
     * @param totalWeight the sum of the family's weights, positive and finite
     * @param count how many features to draw, at least 2
     * @param seed the same seed gives the same features
     * @throws InvalidInputException if a number is out of range
     */
    public static <T> RandomizedKernel<T> ofFamily(
            Function<RandomGenerator, ? extends ToDoubleFunction<? super T>> family,
            double totalWeight,
            int count,
            long seed) {
        double root = Math.sqrt(EdgeSampling.requireTotal(totalWeight) / EdgeSampling.requireCount(count));
        RandomGenerator random = RandomDraws.stream(seed, 0);
        List<ToDoubleFunction<? super T>> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            drawn.add(family.apply(random));
        }
        FeatureMap<T> map = Nodes.featureMap(Features.<T>dense(
                count,
                r -> "feature" + r,
                x -> drawn.stream()
                        .mapToDouble(feature -> root * feature.applyAsDouble(x))
                        .toArray()));
        return new RandomizedKernel<>(map.kernel(), (x, z) -> {
            double[] products = map.apply(x);
            Loops.multiply(products, map.apply(z), count);
            return List.of(products);
        });
    }

    /**
     * {@return an estimate of {@code Σ wᵢφᵢ(x)φᵢ(z)}, from features drawn in proportion to their weights}
     *
     * @param <T> the type of the inputs
     * @param features deterministic and thread-safe
     * @param weights one for each, at least 0, with a positive and finite sum
     * @param count how many to draw, with replacement; at least 2
     * @param seed the same seed gives the same features
     * @throws InvalidInputException if a number is out of range
     */
    public static <T> RandomizedKernel<T> ofFeatures(
            List<? extends ToDoubleFunction<? super T>> features, double[] weights, int count, long seed) {
        Hyperedge.requireOneEach("weights", weights, "features", features.size());
        double[] cumulative = RandomDraws.cumulative(DoubleStream.of(weights)
                .map(weight -> Require.nonNegative("A feature's weight", weight))
                .toArray());
        return ofFamily(
                random -> features.get(RandomDraws.index(cumulative, random)),
                DoubleStream.of(weights).sum(),
                count,
                seed);
    }

    /**
     * {@return an estimate of {@code (⟨x, z⟩ + offset)^degree}, from random monomials} Each degree from 1 up gets an
     * equal share of the draws, and the constant is exact. Ridge on its feature map is hypernetwork regression.
     *
     * @param dimension the length of the vectors, from 1 to 50,000
     * @param degree from 1 to 1000
     * @param offset finite and at least 0
     * @param count how many monomials to draw: at least 2 for each degree or, if the offset is 0, in all
     * @param seed the same seed gives the same monomials
     * @throws InvalidInputException if a number is out of range
     */
    public static RandomizedKernel<double[]> polynomial(
            int dimension, int degree, double offset, int count, long seed) {
        BaseKernelList<double[]> bases = BaseKernelList.coordinates(dimension);
        Require.between("randomized_polynomial's degree", degree, 1, HIGHEST_DEGREE);
        int lowest = Require.nonNegative("randomized_polynomial's offset", offset) > 0 ? 1 : degree;
        int groups = degree - lowest + 1;
        EdgeList.requireRoom(Require.atLeast("The number of samples", count, 2 * groups), (double) count * degree);
        RandomGenerator random = RandomDraws.stream(seed, 0);
        List<EdgeList> drawn = new ArrayList<>();
        if (offset > 0) {
            drawn.add(EdgeSampling.monomials(dimension, degree, offset, 0, 1, random));
        }
        for (int power = lowest; power <= degree; power++) {
            drawn.add(EdgeSampling.monomials(
                    dimension, degree, offset, power, (count + power - lowest) / groups, random));
        }
        return ofEdges(
                drawn,
                bases,
                recipe(Expr.call("randomized_polynomial").with("degree", degree).with("offset", offset), count, seed));
    }

    /** Names drawn edges by how they were drawn. An expression's numbers are doubles, so a long seed goes in quotes. */
    static Function<EdgeList, Expr.Call> recipe(Expr.Call source, int count, long seed) {
        return merged -> source.with("samples", count)
                .with(
                        "seed",
                        seed == (int) seed ? Expr.number((double) seed) : new Expr.Quoted(Long.toString(seed), 0));
    }

    static <T> RandomizedKernel<T> ofEdges(
            List<EdgeList> groups, BaseKernelList<T> bases, Function<EdgeList, Expr.Call> call) {
        EdgeList all = new EdgeList(
                        groups.stream()
                                .flatMap(group -> Stream.of(group.edges()))
                                .toArray(int[][]::new),
                        groups.stream()
                                .flatMapToDouble(group -> DoubleStream.of(group.weights()))
                                .toArray())
                .merged();
        return new RandomizedKernel<>(Nodes.wrap(new EdgeListNode<>(all, bases, call.apply(all))), (x, z) -> {
            double[] values = bases.values(x, z);
            return groups.stream().map(group -> group.terms(values)).toList();
        });
    }

    /** {@return the estimate as a kernel, which has an exact feature map if each of its terms has one} */
    public Kernel<T> kernel() {
        return (Kernel<T>) sum;
    }

    Similarity<T> similarity() {
        return sum;
    }

    /**
     * {@return the kernel's value on a pair, with its standard error} The error comes from the spread of the terms, so
     * it is too small where rare terms that weren't drawn carry most of the true value.
     *
     * @param x the first input
     * @param z the second input
     */
    public Estimate estimate(T x, T z) {
        double value = sum.apply(x, z);
        double error = 0;
        for (double[] group : terms.apply(x, z)) {
            if (group.length > 1) {
                error = Math.hypot(
                        error,
                        Vectors.spread(group, Targets.mean(group)) * Math.sqrt(group.length / (group.length - 1.0)));
            }
        }
        return new Estimate(value, error);
    }

    @Override
    public String toString() {
        return sum.toString();
    }
}
