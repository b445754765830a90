package dev.gramian.core.internal.bridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.internal.feature.Features;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.profile.Profile;
import dev.gramian.core.internal.profile.ProfileNode;
import dev.gramian.core.internal.profile.Space;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Objects;

/**
 * Unwraps and wraps the public types. It calls package-private methods by reflection, so that no public member has to
 * mention an internal type, and the public package needn't know of this one.
 */
@SuppressWarnings("unchecked") // Each cast is the return type of the method that is called.
public final class Nodes {
    private static final Method NODE = find("node", Similarity.class);
    private static final Method WRAP = find("wrap", Node.class);
    private static final Method SPACE = find("space", InnerProductSpace.class);
    private static final Method FEATURE_MAP = find("featureMap", Features.class);

    private static final Method FEATURES = find("features", FeatureMap.class);

    private Nodes() {}

    public static <T> Features<T> features(FeatureMap<T> map) {
        return (Features<T>) call(FEATURES, Objects.requireNonNull(map, "The feature map is null."));
    }

    public static <T> Node<T> of(Similarity<T> similarity) {
        return (Node<T>) call(NODE, Objects.requireNonNull(similarity, "The kernel is null."));
    }

    /** Returns the strongest type that the node allows. */
    public static <T> Similarity<T> wrap(Node<T> node) {
        return (Similarity<T>) call(WRAP, node);
    }

    /** States a profile's theorem over a space. */
    public static <T> Similarity<T> over(Profile profile, InnerProductSpace<T> space) {
        return wrap(new ProfileNode<>(profile, space(space)));
    }

    public static <T> Space<T> space(InnerProductSpace<T> space) {
        return (Space<T>) call(SPACE, Objects.requireNonNull(space, "The space is null."));
    }

    public static <T> FeatureMap<T> featureMap(Features<T> features) {
        return (FeatureMap<T>) call(FEATURE_MAP, features);
    }

    private static Method find(String name, Class<?> parameter) {
        try {
            Method method = Class.forName("dev.gramian.core.Wrappers").getDeclaredMethod(name, parameter);
            method.setAccessible(true);
            return method;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("gramian-core is incomplete: it lacks Wrappers." + name, e);
        }
    }

    private static Object call(Method method, Object argument) {
        try {
            return Objects.requireNonNull(method.invoke(null, argument));
        } catch (IllegalAccessException | InvocationTargetException e) {
            throw new LinkageError("Can't call " + method, e);
        }
    }
}
