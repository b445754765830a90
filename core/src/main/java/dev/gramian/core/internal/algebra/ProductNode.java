package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Multiplication;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.TensorProduct;
import dev.gramian.core.internal.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code Π kᵢ}, a kernel by Schur's product theorem. Products of conditional kernels have no such rule. */
public final class ProductNode<T> extends Node<T> {
    private final List<Node<T>> factors;

    private ProductNode(List<Node<T>> factors) {
        super(
                new Multiplication<>(evaluators(factors)),
                Validity.weakest(factors).ifPositive(),
                factors);
        this.factors = List.copyOf(factors);
    }

    /** Multiplies from left to right. A constant factor becomes a scale, which keeps a conditional kernel valid. */
    public static <T> Node<T> of(List<Node<T>> factors) {
        List<Node<T>> run =
                new ArrayList<>(factors.get(0) instanceof ProductNode<T> first ? first.factors : factors.subList(0, 1));
        for (Node<T> next : factors.subList(1, factors.size())) {
            if (run.get(0) instanceof ConstantNode<T> constant) {
                run.set(0, new ScaleNode<>(constant.value(), next));
            } else if (next instanceof ConstantNode<T> constant) {
                run = new ArrayList<>(List.of(new ScaleNode<>(constant.value(), joined(run))));
            } else {
                run.add(next);
            }
        }
        return joined(run);
    }

    private static <T> Node<T> joined(List<Node<T>> run) {
        return run.size() == 1 ? run.get(0) : new ProductNode<>(run);
    }

    @Override
    public Expr expression() {
        return Expr.Product.of(factors.stream().map(Node::expression).toList());
    }

    @Override
    public String reason() {
        return validity() == Validity.POSITIVE
                ? "a product of kernels (Schur)"
                : "no rule covers a product unless each factor is positive semi-definite";
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new ProductNode<>(rebuildAll(factors, values));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return all(factors, factor -> factor.features(sample)).map(TensorProduct::product);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return all(factors, Node::spectrum).map(Spectrum::convolution);
    }

    @Override
    public Node<T> withOperands(Rewriter rewriter) {
        return new ProductNode<>(factors.stream().map(rewriter::apply).toList());
    }
}
