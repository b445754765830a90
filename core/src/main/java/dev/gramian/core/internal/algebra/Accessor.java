package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.features.Features;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Converts between core's public types and the internal values that they wrap. The public package installs the one
 * instance, so that none of its public members has to mention an internal type. Other code uses it through
 * {@code Nodes}. The public types are parameters here because they are built on this package.
 *
 * @param <S> {@code Similarity}
 * @param <M> {@code FeatureMap}
 * @param <P> {@code InnerProductSpace}
 */
public abstract class Accessor<S, M, P> {
    private static volatile @Nullable Accessor<?, ?, ?> installed;

    public static void install(Accessor<?, ?, ?> accessor) {
        installed = accessor;
    }

    public static Accessor<?, ?, ?> installed() {
        return Objects.requireNonNull(installed);
    }

    public abstract Node<?> nodeOf(S similarity);

    public abstract S similarityOf(Node<?> node);

    public abstract Features<?> featuresOf(M map);

    public abstract M mapOf(Features<?> features);

    public abstract Space<?> spaceOf(P space);
}
