package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.kernels.internal.subset.AnovaRecursion;
import dev.gramian.kernels.internal.subset.GeneralAnova;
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
        return new CompleteOrdersNode<>(
                orders, bases, GeneralAnova.evaluator(orders.degrees(), bases.evaluators(orders.weights())));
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
        return features(orders.degrees(), orders, bases, sample);
    }

    /** Returns the features of all the edges of some orders. Their number is found without listing them. */
    static <T> Optional<FeaturePlan<T>> features(
            AnovaRecursion degrees, EdgeWeights edges, BaseKernelList<T> bases, List<? extends T> sample) {
        return new GeneralAnova<>(degrees, bases.nodes())
                .features(sample)
                .map(plan -> new FeaturePlan<>(
                        plan.size(),
                        plan.sparse(),
                        () -> new EdgeListNode<>(edges.list(), bases, edges.call())
                                .features(sample)
                                .orElseThrow()
                                .build()));
    }
}
