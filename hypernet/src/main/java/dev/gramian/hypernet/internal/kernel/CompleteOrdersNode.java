package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FixedFactor;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.kernels.internal.subset.GeneralAnova;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** A hypernetwork with every edge of some orders. It is computed by the ANOVA recursion, and never lists its edges. */
final class CompleteOrdersNode<T> extends Node<T> {
    private final CompleteOrders orders;
    private final BaseKernelList<T> bases;

    private CompleteOrdersNode(CompleteOrders orders, BaseKernelList<T> bases, Evaluator<T> evaluator) {
        super(evaluator, bases.validity(), bases.premises());
        this.orders = orders;
        this.bases = bases;
    }

    static <T> Node<T> of(CompleteOrders orders, BaseKernelList<T> bases) {
        List<Evaluator<T>> weighted = new ArrayList<>();
        for (Node<T> base : bases.nodes()) {
            double weight = orders.weights()[weighted.size()];
            weighted.add(weight == 1 ? base.evaluator() : new Transform<>(new FixedFactor(weight), base.evaluator()));
        }
        return new CompleteOrdersNode<>(orders, bases, GeneralAnova.evaluator(orders.degrees(), weighted));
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
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return of(orders, bases.rebuild(values));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return new GeneralAnova<>(orders.degrees(), bases.nodes())
                .features(sample)
                .map(plan -> new FeaturePlan<>(
                        plan.size(),
                        plan.sparse(),
                        () -> new EdgeListNode<>(orders.list(), bases, orders.call())
                                .features(sample)
                                .orElseThrow()
                                .build()));
    }
}
