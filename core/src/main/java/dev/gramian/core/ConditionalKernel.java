package dev.gramian.core;

import dev.gramian.core.internal.algebra.AssumedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.Inputs;
import java.util.Map;
import java.util.function.Function;

/**
 * A conditionally positive definite kernel: on its domain every Gram matrix {@code G} is symmetric, and
 * {@code u'Gu ≥ 0} whenever {@code Σu = 0}.
 *
 * <p>That is enough for a machine that ignores a shift of its features, such as an SVM with a bias. Sums and
 * non-negative multiples keep the property, and products don't. Instances are immutable and thread-safe.
 *
 * @param <T> the type of the inputs
 */
public sealed class ConditionalKernel<T> implements Similarity<T> permits Kernel {
    final Node<T> node;

    ConditionalKernel(Node<T> node) {
        this.node = node;
    }

    /**
     * {@return a similarity, taken on trust to be conditionally positive definite} The derivation of everything that
     * is built on it shows the assumption.
     *
     * @param <T> the type of the inputs
     * @param name what to call the assumption
     * @param similarity the function
     */
    public static <T> ConditionalKernel<T> assume(String name, Similarity<T> similarity) {
        return (ConditionalKernel<T>)
                Wrappers.wrap(AssumedNode.of(name, Validity.CONDITIONAL, Wrappers.node(similarity)));
    }

    @Override
    public final double apply(T x, T z) {
        return Inputs.apply(node, x, z);
    }

    /**
     * {@return {@code k(x, z) + other(x, z)}}
     *
     * @param other the other term
     */
    public ConditionalKernel<T> plus(ConditionalKernel<T> other) {
        return (ConditionalKernel<T>) Similarity.super.plus(other);
    }

    @Override
    public ConditionalKernel<T> scale(double factor) {
        return (ConditionalKernel<T>) Similarity.super.scale(factor);
    }

    /** {@return {@code exp(k(x, z))}, which is positive semi-definite by Schoenberg's theorem} */
    @Override
    public final Kernel<T> exp() {
        return (Kernel<T>) Similarity.super.exp();
    }

    @Override
    public final Kernel<T> anchor(T origin) {
        return (Kernel<T>) Similarity.super.anchor(origin);
    }

    @Override
    public <S> ConditionalKernel<S> compose(Function<? super S, ? extends T> map) {
        return (ConditionalKernel<S>) Similarity.super.<S>compose(map);
    }

    @Override
    public ConditionalKernel<T> withHyperparameters(Map<String, Double> values) {
        return (ConditionalKernel<T>) Similarity.super.withHyperparameters(values);
    }

    /** {@return the expression, with any part that exists only as code described in angle brackets} */
    @Override
    public final String toString() {
        return node.toString();
    }
}
