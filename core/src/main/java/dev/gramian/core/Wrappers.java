package dev.gramian.core;

import dev.gramian.core.internal.algebra.Accessor;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.features.Features;

/**
 * Converts between the public types and the internal ones that they wrap, such as a {@link Kernel} and its
 * {@link Node}. It is the one implementation of {@link Accessor}.
 */
final class Wrappers extends Accessor<Similarity<?>, FeatureMap<?>, InnerProductSpace<?>> {

    /** A tree that no rule makes a kernel. */
    private record Unproved<T>(Node<T> node) implements Similarity<T> {
        @Override
        public double apply(T x, T z) {
            return Inputs.apply(node, x, z);
        }

        @Override
        public String toString() {
            return node.toString();
        }
    }

    /** Returns the strongest type that the node allows. */
    static <T> Similarity<T> wrap(Node<T> node) {
        return switch (node.validity()) {
            case POSITIVE -> new Kernel<>(node);
            case CONDITIONAL -> new ConditionalKernel<>(node);
            case UNKNOWN -> new Unproved<>(node);
        };
    }

    static <T> Node<T> node(Similarity<T> similarity) {
        if (similarity instanceof ConditionalKernel<T> kernel) {
            return kernel.node;
        }
        return similarity instanceof Unproved<T> unproved
                ? unproved.node
                : new OpaqueNode<T>("function", similarity::apply, similarity);
    }

    @Override
    public Node<?> nodeOf(Similarity<?> similarity) {
        return node(similarity);
    }

    @Override
    public Similarity<?> similarityOf(Node<?> node) {
        return wrap(node);
    }

    @Override
    public Features<?> featuresOf(FeatureMap<?> map) {
        return map.features;
    }

    @Override
    public FeatureMap<?> mapOf(Features<?> features) {
        return new FeatureMap<>(features);
    }

    @Override
    public Space<?> spaceOf(InnerProductSpace<?> space) {
        return space.space;
    }
}
