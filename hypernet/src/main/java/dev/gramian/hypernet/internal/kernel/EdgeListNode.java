package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.Concatenation;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.TensorProduct;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/**
 * The kernel of a hypernetwork whose edges are listed: {@code Σ μ_E·Π_{i∈E} kᵢ}, for edges {@code E} with weights
 * {@code μ_E}.
 */
public final class EdgeListNode<T> extends Node<T> {
    private final EdgeList list;
    private final BaseKernelList<T> bases;
    private final Expr.Call call;

    /** The call gives the edges, as a list or as the recipe that drew them, and leaves out the base kernels. */
    public EdgeListNode(EdgeList list, BaseKernelList<T> bases, Expr.Call call) {
        super(evaluator(list, bases), bases.validity(), bases.premises());
        this.list = list;
        this.bases = bases;
        this.call = call;
        for (double weight : list.weights()) {
            if (!Double.isFinite(weight)) {
                throw new NumericalException("The weight of an edge overflows. Use lower orders, or smaller weights.");
            }
        }
    }

    @SuppressWarnings("unchecked") // Coordinates are kernels on double[].
    private static <T> Evaluator<T> evaluator(EdgeList list, BaseKernelList<T> bases) {
        return bases.areCoordinates()
                ? (Evaluator<T>) new MonomialSum(list, bases.size())
                : new MicrokernelSum<>(list, evaluators(bases.nodes()));
    }

    @Override
    public Expr expression() {
        return bases.describe(call);
    }

    @Override
    public String reason() {
        return bases.reason("a weighted sum of " + Numbers.count(list.edges().length, "product"));
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new EdgeListNode<>(list, bases.rebuild(values), call);
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        if (evaluator() instanceof MonomialSum monomials) {
            return Optional.of(monomials.features().after(x -> (double[]) x));
        }
        return all(bases.nodes(), base -> base.features(sample))
                .map(plans -> Concatenation.of(IntStream.range(0, list.edges().length)
                        .mapToObj(e -> edgeFeatures(e, plans))
                        .toList()));
    }

    private FeaturePlan<T> edgeFeatures(int edge, List<FeaturePlan<T>> plans) {
        List<FeaturePlan<T>> factors = IntStream.of(list.edges()[edge])
                .mapToObj(i -> plans.get(i).renamed(name -> "k" + (i + 1) + ":" + name))
                .toList();
        return (factors.isEmpty() ? FeaturePlan.<T>constant(1) : TensorProduct.product(factors))
                .scaled(Math.sqrt(list.weights()[edge]));
    }
}
