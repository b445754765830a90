package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.syntax.Expr;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edges that are listed one by one. A variable may be repeated within an edge only in a randomized polynomial. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record EdgeList(int[][] edges, double[] weights) implements EdgeWeights {
    /** The most variables in all the edges of a list, counting each edge as one more. */
    private static final long MOST_ENTRIES = 1 << 24;

    public static void requireRoom(double edges, double entries) {
        if (edges + entries > MOST_ENTRIES) {
            throw new TooLargeException("The hypernetwork has " + Numbers.rounded(edges, 4)
                    + " edges, too many to list. Use its kernel, or sample fewer edges.");
        }
    }

    /** Returns the list in which equal edges are one, with the sum of their weights. */
    public EdgeList merged() {
        Map<int[], Double> sums = new TreeMap<>(
                Comparator.<int[]>comparingInt(edge -> edge.length).thenComparing(Arrays::compare));
        for (int e = 0; e < edges.length; e++) {
            sums.merge(edges[e], weights[e], Double::sum);
        }
        return new EdgeList(
                sums.keySet().toArray(new int[0][]),
                sums.values().stream().mapToDouble(Double::doubleValue).toArray());
    }

    /** Returns an edge's weight, times the values of its variables. */
    private double term(int edge, double[] values) {
        double product = weights[edge];
        for (int variable : edges[edge]) {
            product *= values[variable];
        }
        return product;
    }

    public double[] terms(double[] values) {
        double[] terms = new double[edges.length];
        Arrays.setAll(terms, e -> term(e, values));
        return terms;
    }

    @Override
    public BigInteger count() {
        return BigInteger.valueOf(edges.length);
    }

    @Override
    public EdgeList list() {
        return this;
    }

    @Override
    public double total(double[] factors) {
        double sum = 0;
        for (int e = 0; e < edges.length; e++) {
            sum += term(e, factors);
        }
        return sum;
    }

    @Override
    public Function<RandomGenerator, int[]> sampler(double[] factors) {
        double[] cumulative = RandomDraws.cumulative(terms(factors));
        return random -> edges[RandomDraws.index(cumulative, random)];
    }

    @Override
    public EdgeList tilt(double[] factors) {
        return new EdgeList(edges, terms(factors));
    }

    @Override
    public Expr.Call call() {
        Expr.Call call = Expr.call("hypernetwork")
                .with(
                        "edges",
                        Expr.numberLists(Stream.of(edges)
                                .map(edge -> IntStream.of(edge).asDoubleStream().toArray())
                                .toArray(double[][]::new)));
        return DoubleStream.of(weights).allMatch(weight -> weight == 1)
                ? call
                : call.with("edge_weights", Expr.numbers(weights));
    }

    @Override
    public <T> Node<T> node(BaseKernelList<T> bases) {
        return new EdgeListNode<>(this, bases, call());
    }
}
