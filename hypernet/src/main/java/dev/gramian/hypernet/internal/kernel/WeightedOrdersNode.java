package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The additive kernel {@code Σₚ aₚ·ANOVAₚ} (Duvenaud, Nickisch and Rasmussen, 2011), whose {@code aₚ} can be tuned. */
final class WeightedOrdersNode<T> extends Node<T> {
    private final WeightedOrders orders;
    private final BaseKernelList<T> bases;

    WeightedOrdersNode(WeightedOrders orders, BaseKernelList<T> bases) {
        super(
                new OrderSum<>(orders.orderWeights(), bases.evaluators(orders.weights())),
                bases.validity(),
                bases.premises());
        this.orders = orders;
        this.bases = bases;
    }

    @Override
    public Expr expression() {
        return bases.describe(orders.call());
    }

    @Override
    public String reason() {
        return bases.reason("a weighted sum of products");
    }

    @Override
    public List<Hyperparameter> parameters() {
        return IntStream.range(0, orders.orderWeights().length)
                .mapToObj(p ->
                        WeightedOrders.ORDER_WEIGHT.describe("hypernetwork.order" + (p + 1), orders.orderWeights()[p]))
                .toList();
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        double[] others = DoubleStream.generate(values::nextDouble)
                .limit(orders.orderWeights().length)
                .toArray();
        return new WeightedOrdersNode<>(new WeightedOrders(others, orders.weights()), bases.rebuild(values));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return CompleteOrdersNode.features(orders.unweighted().degrees(), orders, bases, sample);
    }

    WeightedOrders orders() {
        return orders;
    }

    BaseKernelList<T> bases() {
        return bases;
    }
}
