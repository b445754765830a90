package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.kernels.internal.subset.AnovaRecursion;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.CombinatoricsUtils;
import org.hipparchus.util.MathArrays;

/**
 * All the edges whose order, or number of variables, is in a range, held without listing them. An edge's weight is the
 * product of the weights of its variables.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record CompleteOrders(AnovaRecursion degrees, double[] weights) implements EdgeWeights {
    public static CompleteOrders of(int least, int most, int variables) {
        Require.that(
                most >= least && most <= variables,
                "A hypernetwork's order",
                "from " + least + " to the number of variables, " + variables,
                most);
        return new CompleteOrders(new AnovaRecursion(least, most), Vectors.ones(variables));
    }

    private boolean isComplete() {
        return degrees.least() == 0 && degrees.degree() == weights.length;
    }

    @Override
    public BigInteger count() {
        BigInteger count = BigInteger.ZERO;
        BigInteger ofOrder = BigInteger.ONE;
        for (int order = 0; order <= degrees.degree(); order++) {
            count = order >= degrees.least() ? count.add(ofOrder) : count;
            ofOrder =
                    ofOrder.multiply(BigInteger.valueOf(weights.length - order)).divide(BigInteger.valueOf(order + 1));
        }
        return count;
    }

    @Override
    public EdgeList list() {
        double count = count().doubleValue();
        EdgeList.requireRoom(count, count * (degrees.least() + degrees.degree()) / 2);
        List<int[]> edges = new ArrayList<>();
        for (int order = degrees.least(); order <= degrees.degree(); order++) {
            CombinatoricsUtils.combinationsIterator(weights.length, order).forEachRemaining(edges::add);
        }
        return new EdgeList(edges.toArray(new int[0][]), Vectors.ones(edges.size()))
                .tilt(weights)
                .merged();
    }

    @Override
    public double total(double[] factors) {
        return degrees.sum(weights.length, i -> weights[i] * factors[i]);
    }

    @Override
    public Function<RandomGenerator, int[]> sampler(double[] factors) {
        double[] a = tilt(factors).weights;
        if (isComplete()) {
            return random -> IntStream.range(0, a.length)
                    .filter(i -> random.nextDouble() * (1 + a[i]) >= 1)
                    .toArray();
        }
        EdgeList.requireRoom(0, (a.length + 1.0) * (degrees.degree() + 1));
        // sums[s][i] is the total weight of the edges of order s among the first i variables.
        double[][] sums = new double[degrees.degree() + 1][a.length + 1];
        Arrays.fill(sums[0], 1);
        for (int s = 1; s < sums.length; s++) {
            for (int i = 0; i < a.length; i++) {
                sums[s][i + 1] = sums[s][i] + a[i] * sums[s - 1][i];
            }
        }
        double[] orders = RandomDraws.cumulative(IntStream.range(0, sums.length)
                .mapToDouble(s -> s < degrees.least() ? 0 : sums[s][a.length])
                .toArray());
        return random -> {
            int[] edge = new int[RandomDraws.index(orders, random)];
            int end = a.length + 1;
            for (int s = edge.length; s > 0; s--) {
                // Each row of sums is the running weight of the choices for an edge's highest variable.
                end = RandomDraws.index(sums[s], end, random);
                edge[s - 1] = end - 1;
            }
            return edge;
        };
    }

    @Override
    public CompleteOrders tilt(double[] factors) {
        return new CompleteOrders(degrees, MathArrays.ebeMultiply(weights, factors));
    }

    @Override
    public Expr.Call call() {
        Expr.Call call = Expr.call("hypernetwork");
        if (!isComplete()) {
            call = call.with(degrees.least() == degrees.degree() ? "order" : "up_to", degrees.degree());
        }
        return withWeights(call);
    }

    /** Adds the weights of the variables to a call, unless they are all 1. */
    Expr.Call withWeights(Expr.Call call) {
        return DoubleStream.of(weights).allMatch(weight -> weight == 1)
                ? call
                : call.with("weights", Expr.numbers(weights));
    }

    @Override
    public <T> Node<T> node(BaseKernelList<T> bases) {
        return CompleteOrdersNode.of(this, bases);
    }
}
