package dev.gramian.core;

import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.core.internal.feature.Features;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.node.OpaqueNode;
import dev.gramian.core.internal.profile.Space;

/** Moves between the public types and the internal ones that they wrap. Sibling modules come here by reflection. */
final class Wrappers {
    private Wrappers() {}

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

    static <T> Space<T> space(InnerProductSpace<T> space) {
        return space.space;
    }

    static <T> Features<T> features(FeatureMap<T> map) {
        return map.features;
    }

    static <T> FeatureMap<T> featureMap(Features<T> features) {
        return new FeatureMap<>(features);
    }
}
