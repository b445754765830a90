package dev.gramian.core.internal.bridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.internal.algebra.Accessor;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.ProfileNode;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.features.Features;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * Gives Gramian's other packages and modules the internal object behind a public one, such as a similarity's
 * {@link Node}, and wraps internal objects in public types again.
 */
@SuppressWarnings("unchecked") // A wrapper has the input type of what it wraps.
public final class Nodes {
    private static final Accessor<Similarity<?>, FeatureMap<?>, InnerProductSpace<?>> ACCESSOR;

    static {
        try {
            MethodHandles.lookup().ensureInitialized(Kernel.class);
        } catch (IllegalAccessException e) {
            throw new AssertionError("Kernel is public.", e);
        }
        ACCESSOR = (Accessor<Similarity<?>, FeatureMap<?>, InnerProductSpace<?>>) Accessor.installed();
    }

    private Nodes() {}

    public static <T> Features<T> features(FeatureMap<T> map) {
        return (Features<T>) ACCESSOR.featuresOf(Objects.requireNonNull(map, "The feature map is null."));
    }

    public static <T> Node<T> of(Similarity<T> similarity) {
        return (Node<T>) ACCESSOR.nodeOf(Objects.requireNonNull(similarity, "The kernel is null."));
    }

    /** Returns the strongest type that the node allows. */
    public static <T> Similarity<T> wrap(Node<T> node) {
        return (Similarity<T>) ACCESSOR.similarityOf(node);
    }

    /** States a profile's theorem over a space. */
    public static <T> Similarity<T> over(Profile profile, InnerProductSpace<T> space) {
        return wrap(new ProfileNode<>(profile, space(space)));
    }

    public static <T> Space<T> space(InnerProductSpace<T> space) {
        return (Space<T>) ACCESSOR.spaceOf(Objects.requireNonNull(space, "The space is null."));
    }

    public static <T> FeatureMap<T> featureMap(Features<T> features) {
        return (FeatureMap<T>) ACCESSOR.mapOf(features);
    }
}
