package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.kernels.internal.subset.AnovaRecursion;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * All the edges from order 1 up, with a weight for each order. An edge's weight is its order's, times the weights of its
 * variables.
 *
 * @param orderWeights from order 1
 * @param weights those of the variables
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record WeightedOrders(double[] orderWeights, double[] weights) implements EdgeWeights {
    static final Parameters.Type ORDER_WEIGHT = Parameters.NON_NEGATIVE.as(Hyperparameter.Role.AMPLITUDE);

    public static WeightedOrders of(double[] orderWeights, int variables) {
        return new WeightedOrders(
                orderWeights.clone(),
                CompleteOrders.of(1, orderWeights.length, variables).weights());
    }

    public WeightedOrders {
        for (double weight : orderWeights) {
            ORDER_WEIGHT.require("An order's weight", weight);
        }
    }

    /** Returns the same edges, each with its order's weight left out. */
    CompleteOrders unweighted() {
        return new CompleteOrders(new AnovaRecursion(1, orderWeights.length), weights);
    }

    private CompleteOrders ofOrder(int order) {
        return new CompleteOrders(new AnovaRecursion(order, order), weights);
    }

    @Override
    public BigInteger count() {
        return unweighted().count();
    }

    @Override
    public EdgeList list() {
        EdgeList list = unweighted().list();
        double[] products = new double[list.edges().length];
        Arrays.setAll(products, e -> list.weights()[e] * orderWeights[list.edges()[e].length - 1]);
        return new EdgeList(list.edges(), products);
    }

    private double[] totals(double[] factors) {
        return IntStream.range(0, orderWeights.length)
                .mapToDouble(p -> orderWeights[p] == 0
                        ? 0
                        : orderWeights[p] * ofOrder(p + 1).total(factors))
                .toArray();
    }

    @Override
    public double total(double[] factors) {
        return DoubleStream.of(totals(factors)).sum();
    }

    @Override
    public Function<RandomGenerator, int[]> sampler(double[] factors) {
        double[] cumulative = RandomDraws.cumulative(totals(factors));
        EdgeList.requireRoom(0, (weights.length + 1.0) * cumulative.length * (cumulative.length + 3) / 2);
        List<Function<RandomGenerator, int[]>> samplers = IntStream.rangeClosed(1, cumulative.length)
                .mapToObj(order -> ofOrder(order).sampler(factors))
                .toList();
        return random -> samplers.get(RandomDraws.index(cumulative, random)).apply(random);
    }

    @Override
    public WeightedOrders tilt(double[] factors) {
        return new WeightedOrders(orderWeights, MathArrays.ebeMultiply(weights, factors));
    }

    @Override
    public Expr.Call call() {
        return unweighted().withWeights(Expr.call("hypernetwork").with("order_weights", Expr.numbers(orderWeights)));
    }

    @Override
    public <T> Node<T> node(BaseKernelList<T> bases) {
        return new WeightedOrdersNode<>(this, bases);
    }
}
